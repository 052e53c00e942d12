import { shellConfig } from "../../tools/federation/app-config.ts";

export default shellConfig();
