import { bookDemo } from "@ronda/contract";
import { updateSite } from "../modules/installation/site-settings";
import { receiveBooking } from "../modules/requests/receive-booking";
import type { Stage } from "./stage";

/** No host under `.example` exists, so no link here leads to a real site. */
export function stageSite(stage: Stage): void {
  stage.at(60, (ctx) =>
    updateSite(ctx, stage.actor("admin"), {
      offices: [
        { name: "Indonesia (demo)", address: "Jalan Contoh 1\nKota Contoh" },
        { name: "Singapore (demo)", address: "2 Example Road\nExample Town" },
        { name: "Malaysia (demo)", address: "3 Jalan Contoh\nBandar Contoh" },
      ],
      links: {
        linkedin: "https://linkedin.example/demo",
        instagram: "https://instagram.example/demo",
        github: "https://github.example/demo",
      },
    }),
  );

  stage.at(1.1, (ctx) => {
    const body = bookDemo.body.parse({
      full_name: "Bayu Prakoso",
      company_name: "Sekolah Lentera",
      email: "bayu@lentera.example",
      interests: ["vulnerability-disclosure", "attack-surface"],
      message: "Kami ingin melihat cara menerima laporan dari luar sekolah.",
    });
    return receiveBooking(ctx, body, "id");
  });
}
