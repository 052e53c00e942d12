import { remoteConfig } from "../../tools/federation/app-config";

export default remoteConfig("guardian");
