import type { PlaybookContent } from "../playbooks.table";

export const ACCOUNT_TAKEOVER: PlaybookContent = {
  name: { en: "Account takeover", id: "Pengambilalihan akun" },
  description: {
    en: "Someone else is using an employee's or a customer's account.",
    id: "Akun karyawan atau pelanggan dipakai orang lain.",
  },
  tasks: [
    {
      phase: "triage",
      title: {
        en: "Check with the account's owner",
        id: "Konfirmasikan kepada pemilik akun",
      },
      guidance: {
        en: "Reach them in person or on a number that you already had, never through the account. Travel or a VPN may explain it.",
        id: "Temui langsung atau hubungi nomor yang sudah Anda kenal, jangan lewat akun itu. Bisa jadi ia sedang bepergian atau memakai VPN.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Find the first sign-in that was not theirs",
        id: "Temukan saat pertama akun dimasuki orang lain",
      },
      guidance: {
        en: "Export the sign-in and activity logs as evidence. Put that time on the timeline, and add the addresses as entities.",
        id: "Ekspor riwayat masuk dan log aktivitas sebagai bukti. Catat waktunya di linimasa, dan tambahkan alamatnya sebagai entitas.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "List what the account can reach",
        id: "Petakan apa saja yang bisa diakses akun itu",
      },
      guidance: {
        en: "Include single sign-on, shared mailboxes, payments and administrator rights. Raise the severity if it can pay or administer.",
        id: "Termasuk single sign-on, kotak surat bersama, pembayaran, dan hak administrator. Naikkan keparahan jika akun punya akses pembayaran atau administrator.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Lock the account and end its sessions",
        id: "Kunci akun dan akhiri semua sesinya",
      },
      guidance: {
        en: "Revoke refresh tokens, API keys and app passwords too. A new password alone may leave the attacker signed in.",
        id: "Cabut juga refresh token, kunci API, dan kata sandi aplikasi. Mengganti kata sandi saja belum tentu mengeluarkan penyerang.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Hold its payments and pending changes",
        id: "Tahan pembayaran dan perubahan yang masih berjalan",
      },
      guidance: {
        en: "Freeze withdrawals, new payees and orders made since that first sign-in. Phone the bank about money that has left.",
        id: "Bekukan penarikan, rekening tujuan baru, dan pesanan sejak akun dimasuki. Telepon bank untuk dana yang telanjur keluar.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Look for other accounts",
        id: "Cari akun lain yang ikut diambil alih",
      },
      guidance: {
        en: "Search all sign-ins for the same addresses and devices. Many failures across accounts suggest a list of leaked passwords.",
        id: "Telusuri semua riwayat masuk dari alamat dan perangkat yang sama. Banyak kegagalan di berbagai akun menandakan penyerang memakai daftar kata sandi bocor.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Work out what was read, sent or changed",
        id: "Telusuri apa yang dibaca, dikirim, atau diubah",
      },
      guidance: {
        en: "If personal data was reached, record it on the breach tab at once: the notices are due in 3×24 hours.",
        id: "Jika data pribadi ikut diakses, segera catat di tab kebocoran: pemberitahuan wajib dikirim dalam 3×24 jam.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Remove the attacker's ways back in",
        id: "Tutup jalan penyerang untuk kembali",
      },
      guidance: {
        en: "Check two-factor devices, recovery addresses and numbers, forwarding rules, delegates, connected apps and newly made accounts.",
        id: "Periksa perangkat verifikasi dua langkah, email dan nomor pemulihan, aturan penerusan, delegasi, aplikasi terhubung, dan akun yang baru dibuat.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Find how the credentials were stolen",
        id: "Cari tahu bagaimana kredensialnya dicuri",
      },
      guidance: {
        en: "Phishing, a reused password, a SIM swap, or malware on the owner's device. Reinstall an infected device before they use it again.",
        id: "Bisa lewat phishing, kata sandi yang dipakai ulang, pembajakan kartu SIM, atau malware di perangkat pemilik. Instal ulang perangkat yang terinfeksi sebelum dipakai lagi.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Give the account back",
        id: "Kembalikan akun kepada pemiliknya",
      },
      guidance: {
        en: "Verify who they are first. Have them set a password used nowhere else, and enrol two-factor afresh, with a passkey if you can.",
        id: "Verifikasi identitasnya lebih dulu. Minta ia membuat kata sandi yang tidak dipakai di tempat lain dan mendaftar ulang verifikasi dua langkah, sebaiknya dengan passkey.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Undo the damage, and warn those contacted",
        id: "Pulihkan perubahan, dan peringatkan pihak yang dihubungi",
      },
      guidance: {
        en: "Restore deleted data and settings. Tell everyone who got a message from the attacker not to act on it.",
        id: "Pulihkan data dan pengaturan yang dihapus. Minta semua penerima pesan dari penyerang untuk mengabaikannya.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Keep watch, and hold a review",
        id: "Terus pantau, lalu adakan evaluasi",
      },
      guidance: {
        en: "Alert on this account's unusual sign-ins for a month. Write down the root cause, and what would have stopped it.",
        id: "Pasang peringatan untuk aktivitas masuk yang janggal di akun ini selama sebulan. Catat akar masalah dan apa yang seharusnya bisa mencegahnya.",
      },
    },
  ],
};
