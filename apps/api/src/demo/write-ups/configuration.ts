import type { WriteUp } from "./write-up";

export const CONFIGURATION: WriteUp[] = [
  {
    language: "id",
    kind: "api",
    titles: [
      "Pengguna dapat menjadikan dirinya admin lewat ubah profil",
      "Mass assignment pada kolom role",
      "Status KYC dan peran dapat diubah sendiri",
    ],
    weakness: "CWE-915",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H",
    path: "/v1/profile",
    summary:
      "Semua kolom pada body permintaan disimpan ke data pengguna, termasuk role dan kyc_status.",
    steps: [
      "Simpan profil akun uji sambil menambahkan kolom role.",
      "Masuk ulang. Menu admin muncul dan dapat dibuka.",
      "Peran akun uji sudah saya kembalikan.",
    ],
    request:
      'PATCH /v1/profile HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"name":"Akun Uji","role":"admin"}',
    impact: "Setiap pengguna dapat mengelola akun dan transaksi pengguna lain.",
    remediation:
      "Terima hanya kolom yang memang boleh diubah, lalu audit riwayat perubahan peran.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "CORS trusts any origin that ends with the brand's domain",
      "Account API is readable from other sites",
      "Credentialed CORS reflects look-alike origins",
    ],
    weakness: "CWE-942",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N",
    path: "/v1/me",
    summary:
      "The origin check matches a suffix without the leading dot, and credentials are allowed.",
    steps: [
      "Send the request below while signed in.",
      "The answer allows that origin, with Access-Control-Allow-Credentials: true.",
    ],
    request: "GET /v1/me HTTP/1.1\nHost: {host}\nOrigin: https://not{host}",
    impact:
      "A look-alike site can read the profile and balance of any signed-in visitor.",
    remediation: "Compare the origin with an exact list.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Open redirect pada parameter next di halaman masuk",
      "Tautan promo dapat dialihkan ke situs luar",
      "Pengalihan setelah logout menerima domain mana pun",
    ],
    weakness: "CWE-601",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N",
    path: "/masuk?next=/akun",
    summary:
      "Tujuan pengalihan hanya diperiksa apakah diawali garis miring, sehingga //situs-lain.example lolos.",
    steps: [
      "Buka /masuk?next=//situs-lain.example.",
      "Masuk seperti biasa. Peramban berpindah ke situs tersebut.",
    ],
    impact:
      "Tautan berdomain resmi dapat dipakai untuk mengantar korban ke halaman phishing.",
    remediation: "Urai URL tujuan dan pastikan origin-nya sama.",
  },
  {
    language: "en",
    kind: "web",
    titles: [
      "Stack trace reveals paths and internal host names",
      "Debug error page shown for malformed dates",
      "Verbose 500 page discloses framework versions",
    ],
    weakness: "CWE-209",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N",
    path: "/schedule?date=2024-13-45",
    summary:
      "An impossible date produces the framework's debug page on one of the servers behind the load balancer.",
    steps: [
      "Request the page with a month of 13, a few times.",
      "About one answer in four shows a stack trace, file paths and the database's host name.",
    ],
    request: "GET /schedule?date=2024-13-45 HTTP/1.1\nHost: {host}",
    impact:
      "It gives a map of the application to someone preparing another attack.",
    remediation: "Turn debug mode off on every server and validate the date.",
  },
];
