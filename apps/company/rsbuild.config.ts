import { remoteConfig } from "../../tools/federation/app-config.ts";

export default remoteConfig("company");
