import type { ShippedWriteUp } from "./shipped-write-up";

export const SIGN_IN: ShippedWriteUp[] = [
  {
    key: "otp-guessing",
    category: "web",
    weakness: "CWE-307",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N",
    en: {
      title: "One-time code (OTP) can be guessed without limit",
      description:
        "The server does not effectively limit wrong attempts at a one-time code. A six-digit code has only a million values, so it is safe only while very few guesses are allowed.",
      impact:
        "An attacker can try codes automatically until one is accepted, without access to the victim's phone or mailbox. Whatever the code protects, such as sign-in, a password reset or a payment, is then open to them.",
      remediation: [
        "Count wrong attempts on the server for each account, and cancel the code after about five. Increase the count atomically, so that parallel requests cannot exceed it.",
        "Keep an overall count when a new code is requested, with growing delays, and limit how often codes are sent.",
        "Generate codes with a cryptographic random source. Tie each to one account and one action, accept it once, and let it expire within minutes.",
        "Use limits by IP address only as an addition, and trust `X-Forwarded-For` only from your own proxy.",
        "Tell the account's owner of repeated failures.",
      ],
    },
    id: {
      title: "Kode sekali pakai (OTP) dapat ditebak tanpa batas",
      description:
        "Server tidak membatasi percobaan OTP yang salah secara efektif. Kode enam digit hanya memiliki sejuta kemungkinan, sehingga hanya aman selama jumlah tebakan sangat dibatasi.",
      impact:
        "Penyerang dapat mencoba kode secara otomatis sampai ada yang diterima, tanpa perlu menguasai ponsel atau email korban. Apa pun yang dilindungi kode itu, seperti login, atur ulang kata sandi, atau pembayaran, menjadi terbuka.",
      remediation: [
        "Hitung percobaan yang salah per akun di server, dan batalkan kode setelah sekitar lima kali. Naikkan hitungan secara atomik agar request paralel tidak dapat melampauinya.",
        "Pertahankan hitungan total saat kode baru diminta, dengan jeda yang makin panjang, dan batasi frekuensi pengiriman kode.",
        "Buat kode dengan pembangkit acak kriptografis. Ikat setiap kode pada satu akun dan satu aksi, terima hanya sekali, dan batasi masa berlakunya beberapa menit saja.",
        "Jadikan pembatasan per alamat IP sebagai pelengkap saja, dan percayai `X-Forwarded-For` hanya dari proxy sendiri.",
        "Beri tahu pemilik akun jika terjadi kegagalan berulang.",
      ],
    },
  },
  {
    key: "user-enumeration",
    category: "web",
    weakness: "CWE-204",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N",
    en: {
      title: "Registered accounts can be enumerated",
      description:
        "The application answers differently for an account that exists and one that does not. Anyone can therefore test a list of e-mail addresses or phone numbers, without signing in, and learn which of them are registered.",
      impact:
        "A confirmed list of users makes password guessing, credential stuffing and targeted phishing more effective. For some services, the fact that a person is a customer is itself private.",
      remediation: [
        "Give the same message, status code and response body in both cases, at sign-in, registration and password reset.",
        "Tell the real outcome only through the address or number itself, by e-mail or text message.",
        "Make both cases take equally long: check the password against a dummy hash for an unknown account, and send mail from a queue.",
        "Limit the rate of these requests, and make sure that a lockout message does not reveal the difference again.",
      ],
    },
    id: {
      title: "Akun terdaftar dapat dienumerasi",
      description:
        "Aplikasi memberi respons yang berbeda untuk akun yang terdaftar dan yang tidak. Tanpa login, siapa pun dapat menguji daftar alamat email atau nomor telepon dan mengetahui mana yang terdaftar.",
      impact:
        "Daftar pengguna yang sudah pasti membuat penebakan kata sandi, credential stuffing, dan phishing tertarget lebih efektif. Pada layanan tertentu, status seseorang sebagai pelanggan pun sudah merupakan informasi pribadi.",
      remediation: [
        "Berikan pesan, kode status, dan isi respons yang sama untuk kedua kondisi, baik saat login, pendaftaran, maupun atur ulang kata sandi.",
        "Sampaikan hasil sebenarnya hanya ke alamat atau nomor yang bersangkutan, melalui email atau pesan singkat.",
        "Samakan waktu responsnya: cocokkan kata sandi dengan hash tiruan untuk akun yang tidak dikenal, dan kirim email melalui antrean.",
        "Batasi laju request tersebut, dan pastikan pesan penguncian akun tidak kembali membocorkan perbedaannya.",
      ],
    },
  },
  {
    key: "session-not-ended",
    category: "web",
    weakness: "CWE-613",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:L/A:N",
    en: {
      title: "Session stays valid after sign-out or a password change",
      description:
        "The server does not revoke a session when its user signs out or changes their password. The token is only removed from that browser, and any copy of it goes on being accepted.",
      impact:
        "Someone who has obtained a token, from a shared computer, a log or malware, keeps access to the account. The steps that a user would take to recover from a break-in do not lock the intruder out.",
      remediation: [
        "Delete or revoke the session on the server at sign-out.",
        "End all of the account's other sessions and refresh tokens when its password is changed or reset, and when it is suspended.",
        "For self-contained tokens such as JWTs, check a session id against the server on each request, or keep their life to minutes and make the refresh token revocable.",
        "Enforce both an idle timeout and a maximum lifetime on the server.",
      ],
    },
    id: {
      title: "Sesi tetap berlaku setelah logout atau ganti kata sandi",
      description:
        "Server tidak mencabut sesi ketika pengguna logout atau mengganti kata sandi. Token hanya dihapus dari browser yang bersangkutan, sedangkan salinannya tetap diterima.",
      impact:
        "Pihak yang sudah memperoleh token, misalnya dari komputer bersama, log, atau malware, tetap dapat mengakses akun. Langkah yang biasa diambil pengguna untuk mengamankan akunnya tidak berhasil mengeluarkan penyusup.",
      remediation: [
        "Hapus atau cabut sesi di server saat logout.",
        "Akhiri semua sesi lain dan refresh token milik akun ketika kata sandinya diganti atau diatur ulang, serta ketika akun ditangguhkan.",
        "Untuk token mandiri seperti JWT, periksa ID sesi di server pada setiap request, atau batasi masa berlakunya beberapa menit dan pastikan refresh token dapat dicabut.",
        "Terapkan batas waktu tidak aktif dan batas umur maksimum sesi di sisi server.",
      ],
    },
  },
];
