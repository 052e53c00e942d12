import { shellConfig } from "../../tools/federation/app-config";

export default shellConfig();
