import { point, say, type Story } from "./story";

// prettier-ignore
export const PRODUCT_STORIES = {
  "bug-bounty": {
    way: "company",
    headline: say("Pay for findings, not for hours", "Bayar temuannya, bukan jam kerjanya"),
    lead: say("Open a public or private program, set your scope and prices, and reward researchers in rupiah for what they prove.", "Buka program publik atau privat, tentukan cakupan dan harga, lalu beri peneliti imbalan dalam rupiah atas temuan yang terbukti."),
    steps: [
      say("Choose your assets, prices and budget", "Pilih aset, harga, dan anggaran"),
      say("Staff approve the program, and reports come in", "Staf menyetujui program, lalu laporan mulai masuk"),
      say("Accept a finding, fix it and ask for a retest", "Terima temuan, perbaiki, lalu minta uji ulang"),
    ],
    points: [
      point(say("Triage your way", "Triase sesuai pilihan Anda"), say("Have staff check each report first, or let your own team do it. Likely duplicates are pointed out.", "Serahkan pemeriksaan awal kepada staf, atau lakukan dengan tim sendiri. Laporan yang diduga duplikat akan ditandai.")),
      point(say("Rewards by a formula", "Imbalan dengan rumus yang jelas"), say("A reward follows the CVSS score, at the prices in force when the finding was submitted.", "Imbalan mengikuti skor CVSS, dengan harga yang berlaku saat temuan dikirim.")),
      point(say("Nothing changes silently", "Tidak ada perubahan diam-diam"), say("Every change of scope or price is a new version, shown beside the one before.", "Setiap perubahan cakupan atau harga menjadi versi baru, yang dapat dibandingkan dengan versi sebelumnya.")),
    ],
  },
  "vulnerability-disclosure": {
    way: "company",
    headline: say("Let people tell you what they found", "Beri jalan bagi mereka yang menemukan celah"),
    lead: say("Publish a policy and a report form, so that a stranger who finds a flaw knows where to take it. No bounty is paid.", "Terbitkan kebijakan dan formulir laporan, agar siapa pun yang menemukan celah tahu ke mana harus melapor. Tanpa imbalan uang."),
    steps: [
      say("Answer a short wizard", "Ikuti panduan singkat"),
      say("Put security.txt and the form on your site", "Pasang security.txt dan formulir di situs Anda"),
      say("Read checked reports, and reply", "Baca laporan yang sudah diperiksa, lalu tanggapi"),
    ],
    points: [
      point(say("No account needed", "Tanpa perlu akun"), say("Reporters use a plain form, and follow their report through a private link.", "Pelapor cukup mengisi formulir, lalu memantau laporannya lewat tautan pribadi.")),
      point(say("At home on your site", "Menyatu dengan situs Anda"), say("Embed the form in any page. Your site's scripts cannot read what is typed in it.", "Sematkan formulir di halaman mana pun. Skrip situs Anda tidak dapat membaca isinya.")),
      point(say("A policy to start from", "Kebijakan siap disesuaikan"), say("The wizard drafts your policy and your security.txt.", "Panduan ini menyusun draf kebijakan dan security.txt Anda.")),
    ],
  },
  "vulnerability-management": {
    way: "company",
    headline: say("One list of what to fix first", "Satu daftar, jelas mana yang didahulukan"),
    lead: say("Import your scanners' files into projects, give each vulnerability an owner, and see what is overdue.", "Impor berkas pemindai ke dalam proyek, tunjuk penanggung jawab tiap kerentanan, dan lihat mana yang lewat tenggat."),
    steps: [
      say("Import a scanner's file, or run a scan", "Impor berkas pemindai, atau jalankan pemindaian"),
      say("Assign, accept the risk or mark a false positive", "Tugaskan, terima risikonya, atau tandai positif palsu"),
      say("Fix it, and scan again to close it", "Perbaiki, lalu pindai ulang untuk menutupnya"),
    ],
    points: [
      point(say("Closed means checked", "Ditutup berarti sudah dicek"), say("A vulnerability closes only when the tools that found it have looked again. If it returns, it reopens.", "Kerentanan baru ditutup setelah alat yang menemukannya memeriksa lagi. Jika muncul kembali, statusnya dibuka lagi.")),
      point(say("Due dates by severity", "Tenggat menurut keparahan"), say("Each project sets its days to fix, and an accepted risk can be given an expiry.", "Tiap proyek menetapkan batas hari perbaikan, dan risiko yang diterima dapat diberi masa berlaku.")),
      point(say("All or nothing", "Impor yang utuh"), say("An import is applied whole or not at all, and a dry run shows what it would change.", "Impor diterapkan seluruhnya atau tidak sama sekali, dan uji coba memperlihatkan perubahannya lebih dulu.")),
    ],
  },
  "attack-surface": {
    way: "scanner",
    headline: say("See your systems as the internet does", "Lihat sistem Anda dari sisi internet"),
    lead: say("Check your domains on a schedule, and learn of host names and services that were missing from your inventory.", "Periksa domain Anda secara terjadwal, dan temukan nama host serta layanan yang belum tercatat di inventaris."),
    steps: [
      say("Prove a domain with a DNS record or a file", "Buktikan domain dengan record DNS atau berkas"),
      say("Scan once, daily, weekly or monthly", "Pindai sekali, harian, mingguan, atau bulanan"),
      say("Review what appeared, and what went", "Tinjau apa yang muncul dan yang hilang"),
    ],
    points: [
      point(say("Checks built in", "Pemeriksaan bawaan"), say("TLS, security headers, exposed files and DNS are checked with nothing for you to install.", "TLS, header keamanan, berkas yang terbuka, dan DNS diperiksa tanpa perlu memasang apa pun.")),
      point(say("Assets are proposed", "Aset baru diusulkan"), say("Names seen in certificates and DNS records are offered for your inventory. You decide.", "Nama yang terlihat di sertifikat dan record DNS diusulkan ke inventaris. Anda yang memutuskan.")),
      point(say("Only what you own", "Hanya milik Anda"), say("A company's scans run only on what it has proved to own.", "Pemindaian perusahaan hanya berjalan pada aset yang terbukti miliknya.")),
    ],
  },
  "incident-response": {
    way: "company",
    headline: say("Keep a clear head when something breaks", "Tetap tenang saat insiden terjadi"),
    lead: say("Bring in alerts from Wazuh, Suricata or your own tools, and work each incident with a lead, a playbook and a timeline.", "Tampung peringatan dari Wazuh, Suricata, atau alat Anda sendiri, lalu tangani tiap insiden dengan pemimpin, playbook, dan linimasa."),
    steps: [
      say("Connect a source of alerts", "Hubungkan sumber peringatan"),
      say("Open an incident from alerts or a finding", "Buka insiden dari peringatan atau temuan"),
      say("Contain, recover and write the report", "Bendung, pulihkan, lalu susun laporannya"),
    ],
    points: [
      point(say("Repeats are grouped", "Peringatan berulang dikelompokkan"), say("Events of one rule and subject join one alert, and resent ones are dropped.", "Kejadian dengan aturan dan subjek yang sama digabung menjadi satu peringatan, dan kiriman ulang diabaikan.")),
      point(say("Clocks you can see", "Tenggat yang terlihat"), say("Time to take on, contain and close is counted against targets that you set.", "Waktu untuk menangani, membendung, dan menutup dihitung terhadap target yang Anda tetapkan.")),
      point(say("Need to know", "Hanya bagi yang berkepentingan"), say("A restricted incident is seen only by the people named on it.", "Insiden terbatas hanya terlihat oleh orang yang ditunjuk.")),
    ],
  },
} satisfies Record<string, Story>;
