import { config } from "zod/v4/core";

// Zod otherwise tries `new Function`, which the content security policy
// reports. The setting is global, so it holds for the remotes' copies too.
config({ jitless: true });
