import { settingsFeature } from "@ronda/views";

export const feature = settingsFeature("internal");
