import {
  requestPdpHelp,
  requestProject,
  requestQuotation,
} from "@ronda/contract";
import { PDP_DUTIES } from "@ronda/domain";
import { closeRequest } from "../modules/requests/close-request";
import { convertRequest } from "../modules/requests/convert-request";
import { readPrices } from "../modules/requests/prices.queries";
import { receivePdpHelp } from "../modules/requests/receive-pdp-help";
import {
  receiveProject,
  receiveQuotation,
} from "../modules/requests/receive-request";
import { savePrices } from "../modules/requests/save-prices";
import { companyIdOf } from "../platform/actor";
import type { Context } from "../platform/context";
import { emailOf } from "./people";
import type { Stage } from "./stage";

const target = (name: string, asset_type: string, size: string) => ({
  name,
  asset_type,
  size,
});

export function stageRequests(stage: Stage): void {
  const admin = () => stage.actor("admin");
  const ask = (ctx: Context, body: object) =>
    receiveProject(
      ctx,
      stage.actor("company"),
      requestProject.body.parse(body),
    );
  const visit = (daysAgo: number, body: object) =>
    stage.at(daysAgo, (ctx) =>
      receiveQuotation(ctx, requestQuotation.body.parse(body), "id"),
    );

  stage.at(130, async (ctx) =>
    savePrices(ctx, admin(), {
      ...(await readPrices(ctx)),
      is_published: true,
    }),
  );

  stage.at(34, async (ctx) => {
    const { id } = await ask(ctx, {
      service: "pva",
      targets: [target("Jaringan kantor cabang", "network", "large")],
    });
    const reason = "Ditunda sampai migrasi jaringan selesai, sesuai rapat.";
    await closeRequest(ctx, admin(), id, reason);
  });

  stage.at(6, async (ctx) => {
    const { id } = await ask(ctx, {
      service: "profile",
      targets: [target("*.kiranagroup.example", "wildcard", "medium")],
      notes: "Sertakan merek anak perusahaan.",
    });
    await convertRequest(ctx, admin(), id, {
      name: "Kirana Group Profiling",
      company: companyIdOf(stage.actor("company")),
    });
  });

  stage.at(2.5, (ctx) =>
    ask(ctx, {
      service: "cpp",
      targets: [target("kasir.kirana.example", "web", "medium")],
      notes: "Diperlukan untuk audit tahunan. Lingkungan uji sudah siap.",
    }),
  );

  visit(1.4, {
    service: "pva",
    targets: [target("lacak.camar.example", "web", "small")],
    full_name: "Rizal Fahmi",
    company_name: "Kurir Camar",
    email: emailOf("kurir"),
  });

  stage.at(0.9, (ctx) => {
    const given = ["yes", "partly", "yes", "no"];
    const body = requestPdpHelp.body.parse({
      full_name: "Laras Setiawati",
      company_name: "Klinik Cempaka",
      email: emailOf("klinik"),
      message:
        "Kami menyimpan rekam medis pasien dan belum menunjuk petugas pelindungan data.",
      answers: Object.fromEntries(
        PDP_DUTIES.map((duty, index) => [duty, given[index % given.length]]),
      ),
    });
    return receivePdpHelp(ctx, body, "id");
  });

  visit(0.3, {
    service: "cpp",
    targets: [
      target("anggota.tanisubur.example", "web", "medium"),
      target("", "android", "small"),
    ],
    full_name: "Dewi Anjani",
    company_name: "Koperasi Tani Subur",
    email: "dewi@tanisubur.example",
    phone: "021 5550 1990",
    notes: "Aplikasi simpan pinjam kami diluncurkan kuartal depan.",
  });
}
