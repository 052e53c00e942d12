/** The menu group of everything under `/di/finance`. */
export const FINANCE_TITLE = { en: "Finance", id: "Keuangan" };

export const TITLES = {
  queue: { en: "Queue", id: "Antrean" },
  topUps: { en: "Invoices", id: "Faktur" },
  withdrawals: { en: "Withdrawals", id: "Penarikan" },
  batches: { en: "Batches", id: "Batch" },
  orders: { en: "Orders", id: "Instruksi" },
  ledger: { en: "Ledger", id: "Buku besar" },
  reconciliation: { en: "Reconciliation", id: "Rekonsiliasi" },
};
