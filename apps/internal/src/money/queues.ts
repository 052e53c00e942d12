import type { financeQueues, ResponseOf } from "@ronda/contract";
import { FINANCE_QUEUES, namesOf } from "@ronda/domain";
import { defineTexts, listPath } from "@ronda/ui";
import { ORDERS_PATH, TOP_UPS_PATH, WITHDRAWALS_PATH } from "./paths";

type Queues = ResponseOf<typeof financeQueues>;
export type QueueName = keyof Queues;
export type Waiting = Queues[QueueName];

const LISTS: Record<QueueName, string> = {
  top_ups: TOP_UPS_PATH,
  orders: ORDERS_PATH,
  refunds: ORDERS_PATH,
  requested: WITHDRAWALS_PATH,
  approved: WITHDRAWALS_PATH,
  processing: WITHDRAWALS_PATH,
};

export const QUEUE_NAMES = namesOf(FINANCE_QUEUES);

export const OLDEST_FIRST = "created_at";

export function queuePath(name: QueueName): string {
  return listPath(LISTS[name], {
    ...FINANCE_QUEUES[name],
    sort: [OLDEST_FIRST],
  });
}

export const useQueueTexts = defineTexts("money-queues", {
  title: { en: "Waiting on finance", id: "Menunggu tim keuangan" },
  subtitle: {
    en: "Money on its way in or out, the oldest first.",
    id: "Uang yang akan masuk atau keluar, dari yang paling lama.",
  },
  top_ups: { en: "Top-ups to receive", id: "Isi saldo yang belum diterima" },
  "top_ups.hint": {
    en: "Look for each transfer in the bank, and record what arrived.",
    id: "Cari transfernya di bank, lalu catat jumlah yang masuk.",
  },
  orders: {
    en: "Orders for a second approval",
    id: "Instruksi yang perlu persetujuan kedua",
  },
  "orders.hint": {
    en: "Large payments, refunds and corrections, not yet in the books.",
    id: "Pembayaran, pengembalian dana, dan koreksi besar yang belum dibukukan.",
  },
  refunds: {
    en: "Refunds to transfer",
    id: "Pengembalian dana yang belum ditransfer",
  },
  "refunds.hint": {
    en: "Send each to its company, and record the transfer.",
    id: "Kirim ke perusahaannya, lalu catat transfernya.",
  },
  requested: {
    en: "Withdrawals to approve",
    id: "Penarikan yang perlu disetujui",
  },
  "requested.hint": {
    en: "Check that each account is the guardian's own.",
    id: "Pastikan setiap rekening memang milik guardian.",
  },
  approved: {
    en: "Withdrawals to batch",
    id: "Penarikan yang siap masuk batch",
  },
  "approved.hint": {
    en: "Gather them into a batch, and give its file to the bank.",
    id: "Kumpulkan dalam satu batch, lalu serahkan berkasnya ke bank.",
  },
  processing: {
    en: "Withdrawals awaiting results",
    id: "Penarikan yang menunggu hasil",
  },
  "processing.hint": {
    en: "Mark each paid or failed once the bank has answered.",
    id: "Tandai dibayar atau gagal setelah ada jawaban dari bank.",
  },
  count: { en: "Waiting", id: "Menunggu" },
  total: { en: "Total", id: "Total" },
  oldest: { en: "Oldest", id: "Paling lama" },
  recorded: { en: "Awaiting approval", id: "Menunggu persetujuan" },
  nothing: { en: "Nothing is waiting.", id: "Tidak ada yang menunggu." },
  toBatches: { en: "Go to batches", id: "Buka daftar batch" },
});
