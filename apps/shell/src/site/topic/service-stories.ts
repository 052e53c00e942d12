import { point, say, type Story } from "./story";

// prettier-ignore
export const SERVICE_STORIES = {
  "penetration-testing": {
    way: "quote",
    headline: say("A pentest that you can follow as it happens", "Pentest yang dapat Anda ikuti prosesnya"),
    lead: say("A chosen team tests your targets by hand. Findings reach you as they are checked, with no wait for the report.", "Tim terpilih menguji target Anda secara manual. Temuan Anda terima begitu selesai diperiksa, tanpa menunggu laporan."),
    steps: [
      say("List your targets, and accept the quote", "Cantumkan target, lalu setujui penawaran"),
      say("The team tests, and you start fixing", "Tim menguji, Anda mulai memperbaiki"),
      say("Get the report and the certificate", "Terima laporan dan sertifikat"),
    ],
    points: [
      point(say("A price that stands", "Harga yang pasti"), say("Once you accept the quote, that is the price.", "Setelah penawaran Anda setujui, harganya tidak berubah.")),
      point(say("Live checklists", "Checklist yang selalu terkini"), say("See what has been tested on each target, item by item.", "Lihat apa saja yang sudah diuji pada tiap target, butir demi butir.")),
      point(say("Retests and reports", "Uji ulang dan laporan"), say("Ask for a retest of each fix, and export the report as PDF or Word.", "Minta uji ulang untuk tiap perbaikan, dan ekspor laporannya sebagai PDF atau Word.")),
    ],
  },
  "recurring-pentests": {
    way: "quote",
    headline: say("Testing that keeps up with your releases", "Pengujian yang mengimbangi laju rilis Anda"),
    lead: say("Buy days of testing in advance, and spend them whenever something new is ready. No new quote is needed.", "Beli kredit hari pengujian di muka, lalu pakai kapan pun ada yang siap dirilis. Tidak perlu penawaran baru."),
    steps: [
      say("Agree on a number of days", "Sepakati jumlah harinya"),
      say("Submit the targets and dates of a test", "Ajukan target dan jadwal pengujian"),
      say("Staff approve it, and assign a team", "Staf menyetujuinya dan menugaskan tim"),
    ],
    points: [
      point(say("A balance in days", "Saldo dalam hari"), say("Each day of work uses one day of credit, and you can see what is left.", "Tiap hari kerja memakai satu hari kredit, dan sisanya selalu dapat Anda lihat.")),
      point(say("A whole pentest each time", "Selalu pentest yang lengkap"), say("Every test has its own checklists, findings, report and certificate.", "Setiap pengujian punya checklist, temuan, laporan, dan sertifikatnya sendiri.")),
      point(say("Always private", "Selalu privat"), say("No researcher outside the team knows that the test exists.", "Peneliti di luar tim tidak mengetahui adanya pengujian ini.")),
    ],
  },
  "vulnerability-assessment": {
    way: "quote",
    headline: say("Cover more ground, sooner", "Jangkau lebih luas, lebih cepat"),
    lead: say("A quicker, broader check for known weaknesses. It suits many targets, or a first look at systems that were never tested.", "Pemeriksaan yang lebih cepat dan luas atas kelemahan yang sudah dikenal. Cocok untuk banyak target, atau sistem yang belum pernah diuji."),
    steps: [
      say("List your targets and dates", "Cantumkan target dan jadwal"),
      say("Staff approve it from your days of credit", "Staf menyetujuinya dengan kredit hari Anda"),
      say("Read the results as they are checked", "Baca hasilnya begitu selesai diperiksa"),
    ],
    points: [
      point(say("Checked by people", "Diperiksa oleh manusia"), say("Staff review the team's findings before they reach you.", "Staf meninjau temuan tim sebelum sampai kepada Anda.")),
      point(say("Ordered by severity", "Diurutkan menurut keparahan"), say("Findings are scored with CVSS, so you know where to begin.", "Temuan dinilai dengan CVSS, sehingga Anda tahu harus mulai dari mana.")),
      point(say("Something to show", "Hasil yang dapat ditunjukkan"), say("It ends in a report, and a certificate that anyone can verify.", "Hasil akhirnya laporan, serta sertifikat yang dapat diverifikasi siapa pun.")),
    ],
  },
  "exposure-profiling": {
    way: "quote",
    headline: say("Know what is already out there", "Ketahui apa yang sudah terpapar"),
    lead: say("Researchers map what your organisation shows to the internet: domains, hosts, technologies, exposed documents and leaked accounts.", "Peneliti memetakan apa yang tampak dari organisasi Anda di internet: domain, host, teknologi, dokumen yang terbuka, dan akun yang bocor."),
    steps: [
      say("Name your organisation's domains", "Sebutkan domain organisasi Anda"),
      say("The team reports what it finds", "Tim melaporkan apa yang ditemukan"),
      say("Act on the entries, the riskiest first", "Tindak lanjuti, mulai dari yang paling berisiko"),
    ],
    points: [
      point(say("Every entry is reviewed", "Setiap entri ditinjau"), say("You see only what staff have accepted.", "Anda hanya melihat entri yang sudah diterima staf.")),
      point(say("A source and a risk", "Ada sumber dan risikonya"), say("Each entry says where it was found, and how much it matters.", "Tiap entri menyebutkan di mana ditemukan dan seberapa besar risikonya.")),
      point(say("Into your inventory", "Langsung ke inventaris"), say("Add the hosts and domains to your assets, or export the list.", "Tambahkan host dan domain ke daftar aset, atau ekspor daftarnya.")),
    ],
  },
} satisfies Record<string, Story>;
