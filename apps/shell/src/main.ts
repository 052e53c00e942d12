import { reloadOnce } from "./errors/reload-once";

// The singletons load asynchronously, so nothing here may import one directly.
import("./start").catch((error: unknown) => {
  console.error(error);
  reloadOnce();
});
