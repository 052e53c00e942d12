import { point, say, type Story } from "./story";

// prettier-ignore
export const USE_CASE_STORIES = {
  "before-launch": {
    way: "quote",
    headline: say("Launch knowing that someone has looked", "Luncurkan produk yang sudah diuji"),
    lead: say("Have a new product tested in private, fix what is found, and keep watch once it is live.", "Uji produk baru secara privat, perbaiki temuannya, dan terus pantau setelah diluncurkan."),
    steps: [
      say("Order a pentest before the launch", "Pesan pentest sebelum peluncuran"),
      say("Fix each finding, and have it retested", "Perbaiki tiap temuan, lalu minta uji ulang"),
      say("Open a program on the day", "Buka program pada hari peluncuran"),
    ],
    points: [
      point(say("Fix while they test", "Perbaiki selagi diuji"), say("Findings arrive during the test, so your developers need not wait.", "Temuan masuk selama pengujian, jadi pengembang Anda tidak perlu menunggu.")),
      point(say("Begin with a few", "Mulai dari lingkup kecil"), say("A private bounty is seen only by the researchers who are invited.", "Bounty privat hanya terlihat oleh peneliti yang diundang.")),
      point(say("Keep checking", "Terus periksa"), say("Scheduled scans tell you when a new weakness appears.", "Pemindaian terjadwal memberi tahu Anda saat muncul kelemahan baru.")),
    ],
  },
  "audit-evidence": {
    way: "quote",
    headline: say("Answer the auditor with documents", "Jawab auditor dengan dokumen"),
    lead: say("When a customer or an auditor asks whether you were tested, hand over a report that cannot change and a certificate that they can check.", "Saat pelanggan atau auditor bertanya apakah sistem Anda sudah diuji, serahkan laporan yang tidak dapat diubah dan sertifikat yang dapat mereka periksa."),
    steps: [
      say("Complete a pentest or an assessment", "Selesaikan pentest atau penilaian kerentanan"),
      say("Download the final report", "Unduh laporan akhir"),
      say("Share the certificate", "Bagikan sertifikatnya"),
    ],
    points: [
      point(say("A frozen report", "Laporan yang terkunci"), say("A published version is one PDF that never changes, with a checksum to prove it.", "Versi yang terbit berupa satu PDF yang tidak pernah berubah, lengkap dengan checksum sebagai bukti.")),
      point(say("A certificate to verify", "Sertifikat yang terverifikasi"), say("Its QR code leads to a public page. It attests that a test took place, and names no finding.", "Kode QR-nya membuka halaman publik. Sertifikat menyatakan bahwa pengujian telah dilakukan, tanpa menyebut temuan.")),
      point(say("A record of who did what", "Jejak setiap tindakan"), say("Changes and report downloads go into a log that cannot be edited.", "Perubahan dan unduhan laporan tercatat dalam log yang tidak dapat disunting.")),
    ],
  },
  "personal-data": {
    way: "readiness",
    headline: say("Be ready before the 3 × 24 hours begin", "Bersiaplah sebelum 3 × 24 jam dimulai"),
    lead: say("Indonesia's personal data protection law leaves little time to report a breach. Find your gaps now. These tools are not legal advice.", "UU Pelindungan Data Pribadi hanya memberi sedikit waktu untuk melaporkan kebocoran. Kenali kekurangan Anda sekarang. Alat ini bukan nasihat hukum."),
    steps: [
      say("Answer the readiness questionnaire", "Isi kuesioner kesiapan"),
      say("Close the most pressing gaps", "Benahi kekurangan yang paling mendesak"),
      say("In a breach, follow the countdown", "Saat terjadi kebocoran, ikuti hitung mundurnya"),
    ],
    points: [
      point(say("A score and a list", "Skor dan daftar prioritas"), say("The questionnaire needs no account, and orders your gaps by priority.", "Kuesioner tidak memerlukan akun, dan mengurutkan kekurangan Anda menurut prioritas.")),
      point(say("The legal countdown", "Hitung mundur sesuai undang-undang"), say("Mark an incident as a breach, and the hours are counted from when you knew.", "Tandai insiden sebagai kebocoran, dan waktunya dihitung sejak Anda mengetahuinya.")),
      point(say("Notices, drafted", "Draf pemberitahuan"), say("Get drafts for the authority and for the people affected. You send them yourself.", "Dapatkan draf untuk lembaga dan subjek data. Anda sendiri yang mengirimnya.")),
    ],
  },
  researchers: {
    way: "guardian",
    headline: say("Get credit, and get paid, for what you find", "Dapatkan pengakuan dan imbalan atas temuan Anda"),
    lead: say("Researchers here are called guardians. Test companies that have asked for it, under rules and prices that you can read first.", "Di sini peneliti disebut guardian. Ujilah perusahaan yang memang meminta diuji, dengan aturan dan harga yang dapat Anda baca lebih dulu."),
    steps: [
      say("Pick a program, and read its scope", "Pilih program, lalu baca cakupannya"),
      say("Report, and see the reward as you score", "Laporkan, dan lihat imbalannya saat memberi skor"),
      say("Verify your identity, and withdraw to your bank", "Verifikasi identitas, lalu tarik dana ke rekening Anda"),
    ],
    points: [
      point(say("Proof that you were first", "Bukti siapa yang lebih dulu"), say("Each submission gets a signed receipt, and a duplicate comes with a signed proof.", "Setiap kiriman mendapat tanda terima bertanda tangan digital, dan duplikat disertai buktinya.")),
      point(say("A fair hearing", "Hak untuk didengar"), say("If a finding is rejected or scored too low, you can appeal once to staff.", "Jika temuan ditolak atau skornya terlalu rendah, Anda dapat mengajukan satu kali banding kepada staf.")),
      point(say("A name of your own", "Reputasi milik Anda"), say("Points raise your rank and fill your public profile. Teammates can share a finding.", "Poin menaikkan peringkat dan mengisi profil publik Anda. Temuan dapat dibagi dengan rekan setim.")),
    ],
  },
} satisfies Record<string, Story>;
