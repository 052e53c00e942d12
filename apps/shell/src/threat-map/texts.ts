import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("threat-map-page", {
  title: { en: "Threat map", id: "Peta ancaman" },
  subtitle: {
    en: "Where security alerts came from, at the companies that choose to share them.",
    id: "Asal peringatan keamanan di perusahaan yang bersedia membagikannya.",
  },
  demo: {
    en: "This is a demo. Its companies and their alerts are made up, so the map says nothing about real attacks.",
    id: "Ini demo. Perusahaan dan peringatannya hanya rekaan, jadi peta ini tidak menggambarkan serangan sungguhan.",
  },
  empty: {
    en: "Not enough data for this period",
    id: "Data pada periode ini belum cukup",
  },
  emptyHint: {
    en: "A country appears once at least {{quorum}} companies have seen the same kind of attack from it on the same day.",
    id: "Sebuah negara tampil setelah sedikitnya {{quorum}} perusahaan mengalami jenis serangan yang sama dari negara itu pada hari yang sama.",
  },
  counted: { en: "What is counted", id: "Apa yang dihitung" },
  countedText: {
    en: "Each time a company's sensors raised an alert about a public address, false alarms included. Days are Jakarta's, and today is counted again every minute. A country pulses when its figure rises.",
    id: "Setiap kali sensor perusahaan memicu peringatan tentang alamat IP publik, termasuk alarm palsu. Hari mengikuti WIB, dan angka hari ini dihitung ulang tiap menit. Negara berdenyut saat angkanya naik.",
  },
  hidden: { en: "What is left out", id: "Apa yang tidak ditampilkan" },
  hiddenText: {
    en: "Companies, addresses and targets. The map is centred on Jakarta, but does not say where any attack was aimed.",
    id: "Perusahaan, alamat IP, dan sasaran. Peta ini berpusat di Jakarta, tetapi tidak menunjukkan ke mana serangan ditujukan.",
  },
  rounded: {
    en: "Why the figures are low",
    id: "Mengapa angkanya lebih rendah",
  },
  roundedText: {
    en: "A figure needs at least {{quorum}} companies behind it. None of them counts for more than half, and the result is rounded down.",
    id: "Setiap angka harus berasal dari sedikitnya {{quorum}} perusahaan. Tak satu pun dihitung lebih dari separuhnya, dan hasilnya dibulatkan ke bawah.",
  },
});
