import type { WriteUp } from "./write-up";

export const SIGN_IN: WriteUp[] = [
  {
    language: "id",
    kind: "api",
    titles: [
      "Kode OTP WhatsApp ikut terkirim di respons API",
      "Pengambilalihan akun lewat OTP yang bocor di respons",
      "Login tanpa akses ke nomor korban karena OTP terbaca di respons",
    ],
    weakness: "CWE-287",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N",
    path: "/v1/auth/otp/send",
    summary:
      "Saat OTP diminta lewat WhatsApp, respons memuat objek dari penyedia pesan, termasuk isi pesan beserta kodenya.",
    steps: [
      "Minta OTP untuk nomor akun uji kedua dengan kanal WhatsApp.",
      "Baca provider.message pada respons.",
      "Masukkan enam digit tersebut. Sesi akun uji kedua langsung terbuka.",
    ],
    request:
      'POST /v1/auth/otp/send HTTP/1.1\nHost: {host}\nContent-Type: application/json\n\n{"phone":"+6281200000002","channel":"whatsapp"}',
    impact:
      "Siapa pun yang tahu nomor ponsel pengguna dapat masuk ke akunnya tanpa interaksi korban.",
    remediation:
      "Kembalikan hanya status pengiriman, lalu akhiri sesi yang dibuat lewat kanal ini.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "Transaction PIN can be guessed without lockout",
      "PIN attempt counter resets with the device header",
      "No per-account limit on PIN verification",
    ],
    weakness: "CWE-307",
    vector: "CVSS:3.1/AV:N/AC:H/PR:L/UI:N/S:U/C:H/I:H/A:N",
    path: "/v2/pin/verify",
    summary:
      "Failed PIN attempts are counted per X-Device-Id, which the client chooses, and not per account.",
    steps: [
      "Enter a wrong PIN three times on a test account and note the lockout.",
      "Send the request again with another X-Device-Id.",
      "The counter starts from zero. I stopped after 40 attempts on my own account.",
    ],
    request:
      'POST /v2/pin/verify HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"pin":"000417"}',
    impact:
      "Someone holding a stolen session can find the six-digit PIN and approve payments.",
    remediation:
      "Count failures per account on the server and require re-verification after five.",
  },
  {
    language: "en",
    kind: "web",
    titles: [
      "Password reset link is built from X-Forwarded-Host",
      "Reset token can be sent to another domain",
      "Host header poisoning in the forgotten-password e-mail",
    ],
    weakness: "CWE-640",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:H/A:N",
    path: "/account/forgot-password",
    summary:
      "The reset e-mail takes its link's domain from a request header that the edge proxy passes on unchanged.",
    steps: [
      "Request a reset for a test account, adding the header X-Forwarded-Host: collector.example.",
      "Open the e-mail. It is genuine, but its button leads to collector.example with the token in the URL.",
    ],
    request:
      "POST /account/forgot-password HTTP/1.1\nHost: {host}\nX-Forwarded-Host: collector.example\n\nemail=tester@mail.example",
    impact:
      "One click on a genuine e-mail gives away the token, and with it the account.",
    remediation:
      "Build links from a configured base URL and drop the header at the edge.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Sesi lama tetap aktif setelah kata sandi diganti",
      "Keluar dari semua perangkat tidak mencabut sesi",
      "Token masih berlaku setelah atur ulang kata sandi",
    ],
    weakness: "CWE-613",
    vector: "CVSS:3.1/AV:N/AC:H/PR:L/UI:N/S:U/C:L/I:L/A:N",
    path: "/akun/keamanan",
    summary:
      "Mengganti kata sandi hanya menghapus cookie di peramban yang sedang dipakai. Sesi di perangkat lain tetap berlaku hingga 30 hari.",
    steps: [
      "Masuk dengan akun yang sama di dua peramban.",
      "Ganti kata sandi di peramban pertama.",
      "Muat ulang peramban kedua. Profil masih dapat dibuka dan diubah.",
    ],
    impact:
      "Korban tidak dapat mengusir pihak yang sudah telanjur masuk ke akunnya.",
    remediation: "Cabut semua sesi di server setiap kali kata sandi berubah.",
  },
  {
    language: "id",
    kind: "api",
    titles: [
      "Enumerasi nomor ponsel terdaftar di halaman masuk",
      "Respons lupa PIN membedakan nomor terdaftar dan tidak",
      "Status pendaftaran nomor dapat dicek tanpa login",
    ],
    weakness: "CWE-204",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N",
    path: "/v1/auth/check",
    summary:
      "Nomor terdaftar dijawab dengan 200, sedangkan nomor lain dijawab dengan 404. Pembatasan baru berlaku setelah sekitar 100 permintaan.",
    steps: [
      "Kirim nomor akun uji dan catat responsnya.",
      "Kirim nomor uji yang belum terdaftar, lalu bandingkan.",
    ],
    request:
      'POST /v1/auth/check HTTP/1.1\nHost: {host}\nContent-Type: application/json\n\n{"phone":"+6281200000009"}',
    impact:
      "Penipu dapat menyaring daftar nomor untuk menyasar pelanggan dengan pesan palsu.",
    remediation: "Berikan respons yang sama untuk kedua keadaan.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "OTP resend has no cooldown on the server",
      "Any number can be flooded with WhatsApp OTPs",
      "SMS OTP limit is bypassed by reformatting the number",
    ],
    weakness: "CWE-799",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:N/I:N/A:L",
    path: "/v1/auth/otp/resend",
    summary:
      "The 60-second cooldown is keyed on the number as typed, so 0812, 62812 and +62 812 each get their own.",
    steps: [
      "Request an OTP for your own number.",
      "Repeat at once with the same number written another way.",
      "I received twelve messages in one minute.",
    ],
    request:
      'POST /v1/auth/otp/resend HTTP/1.1\nHost: {host}\nContent-Type: application/json\n\n{"phone":"62 812-0000-0001"}',
    impact: "Customers can be harassed, and each message is billed to you.",
    remediation: "Normalise numbers to E.164 before applying the limit.",
  },
];
