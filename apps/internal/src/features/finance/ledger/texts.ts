import { defineTexts } from "@ronda/ui";
import { TITLES } from "../../../money/titles";

export const useTexts = defineTexts("finance-ledger", {
  title: TITLES.ledger,
  subtitle: {
    en: "Every movement of money. An entry is never changed or deleted.",
    id: "Setiap perpindahan uang. Entri tidak pernah diubah atau dihapus.",
  },
  search: {
    en: "Search references and notes",
    id: "Cari referensi atau catatan",
  },
  empty: { en: "No money has moved yet", id: "Belum ada perpindahan uang" },
  emptyHint: {
    en: "The first entry comes when a top-up is received.",
    id: "Entri pertama muncul saat isi saldo diterima.",
  },
  entry: { en: "Entry", id: "Entri" },
  lines: { en: "Lines", id: "Baris" },
  account: { en: "Account", id: "Akun" },
  owner: { en: "Owner", id: "Pemilik" },
  from: { en: "From", id: "Dari" },
  to: { en: "To", id: "Ke" },
  fileName: { en: "ledger", id: "buku-besar" },
  flow: { en: "Cash flow", id: "Arus kas" },
  moneyIn: { en: "Money in", id: "Uang masuk" },
  moneyOut: { en: "Money out", id: "Uang keluar" },
});
