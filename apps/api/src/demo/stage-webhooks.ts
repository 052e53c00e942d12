import { WEBHOOK_EVENTS } from "@ronda/domain";
import { createWebhook } from "../modules/webhooks/manage-webhooks";
import { pauseWebhook } from "../modules/webhooks/pause";
import type { Stage } from "./stage";

/** It is paused before any job runs, so its log holds real events and nothing is sent. */
export function stageWebhooks(stage: Stage): void {
  let id: string;
  stage.at(2, async (ctx) => {
    ({ id } = await createWebhook(ctx, stage.actor("company"), {
      name: "Security team's tracker",
      url: "https://tracker.kirana.example/hooks/ronda",
      events: [...WEBHOOK_EVENTS],
    }));
  });
  stage.at(0, (ctx) => pauseWebhook(ctx, stage.actor("company"), id));
}
