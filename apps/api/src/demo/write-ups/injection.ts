import type { WriteUp } from "./write-up";

export const INJECTION: WriteUp[] = [
  {
    language: "en",
    kind: "web",
    titles: [
      "SQL injection in the search page's sort parameter",
      "Unauthenticated SQL injection in the branch locator",
      "Blind SQL injection in the promo listing",
    ],
    weakness: "CWE-89",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H",
    path: "/search?sort=price",
    summary:
      "The sort parameter is placed in the ORDER BY clause as it arrives.",
    steps: [
      "Add a single quote to sort and note the database error.",
      "Send the request below, which answers five seconds late.",
      "I read the database version to confirm it and went no further.",
    ],
    request:
      "GET /search?sort=(SELECT+1+FROM+pg_sleep(5)) HTTP/1.1\nHost: {host}",
    impact:
      "The application's database user can read and change every table, including customers and payments.",
    remediation:
      "Map sort values to a fixed list of columns, and reduce the database user's rights.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Stored XSS di catatan pesanan berjalan di panel admin",
      "Blind XSS lewat formulir pengaduan pelanggan",
      "Nama penerima dieksekusi sebagai HTML di dasbor CS",
    ],
    weakness: "CWE-79",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:N",
    path: "/bantuan/tiket/baru",
    summary:
      "Teks dari pelanggan ditampilkan tanpa encoding di dasbor layanan pelanggan.",
    steps: [
      "Isi kolom catatan dengan <img src=x onerror=alert(document.domain)>.",
      "Buka catatan itu dengan akun agen uji yang disediakan program.",
      "Skrip berjalan pada origin dasbor.",
    ],
    impact:
      "Penyerang dapat bertindak sebagai agen, termasuk membaca data pelanggan dan menyetujui pengembalian dana.",
    remediation:
      "Tampilkan catatan sebagai teks dan terapkan Content Security Policy.",
  },
  {
    language: "en",
    kind: "web",
    titles: [
      "Reflected XSS in the search results heading",
      "Reflected XSS through the campaign parameter",
      "Search term breaks out of an inline script",
    ],
    weakness: "CWE-79",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N",
    path: "/search?q=tiket",
    summary:
      "The query is written into an inline analytics script with only its quotes escaped.",
    steps: [
      "Search for </script><script>alert(document.domain)</script>.",
      "The alert shows the site's own origin, in both Chrome and Firefox.",
    ],
    impact:
      "A link shared on WhatsApp can act in the victim's session or show a convincing sign-in form.",
    remediation:
      "Pass the value through a data attribute, and remove inline scripts.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "SSRF in image import reaches internal services",
      "Webhook tester can read internal URLs",
      "Invoice logo URL is fetched from inside the network",
    ],
    weakness: "CWE-918",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:N/A:N",
    path: "/v1/merchant/import",
    summary:
      "The server fetches a URL of the user's choice, follows redirects without checking them and returns the body in its error.",
    steps: [
      "Submit a URL that redirects to the program's internal canary, canary.internal.example.",
      "The error message contains the canary's page.",
    ],
    request:
      'POST /v1/merchant/import HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"url":"https://redirect.example/canary"}',
    impact:
      "Internal dashboards that rely on the network for protection can be read from outside.",
    remediation:
      "Refuse private addresses at connect time and after each redirect, and never echo the body.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Path traversal pada unduh faktur",
      "Berkas server terbaca lewat parameter file",
      "Unduh label pengiriman dapat keluar dari direktorinya",
    ],
    weakness: "CWE-22",
    vector: "CVSS:4.0/AV:N/AC:L/AT:N/PR:L/UI:N/VC:H/VI:N/VA:N/SC:N/SI:N/SA:N",
    path: "/unduh?file=INV-20417.pdf",
    summary:
      "Parameter file digabungkan langsung dengan direktori penyimpanan.",
    steps: [
      "Unduh dokumen milik akun uji.",
      "Ganti nilai file menjadi ../../package.json.",
      "Berkas aplikasi terunduh. Saya tidak membuka berkas lain.",
    ],
    request:
      "GET /unduh?file=../../package.json HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>",
    impact: "Konfigurasi aplikasi dan dokumen pelanggan lain dapat dibaca.",
    remediation:
      "Cari berkas berdasarkan ID di basis data, bukan berdasarkan nama dari pengguna.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Injeksi rumus pada ekspor CSV transaksi",
      "Nama pelanggan menjadi rumus di laporan Excel",
      "Ekspor mutasi tidak menetralkan tanda sama dengan",
    ],
    weakness: "CWE-1236",
    vector: "CVSS:3.1/AV:L/AC:H/PR:L/UI:R/S:U/C:L/I:L/A:N",
    path: "/laporan/ekspor",
    summary:
      "Sel yang diawali tanda sama dengan ditulis apa adanya ke berkas ekspor.",
    steps: [
      "Ubah nama akun uji menjadi =1+1, lalu buat transaksi.",
      "Ekspor laporan dari akun mitra uji dan buka di aplikasi spreadsheet.",
      "Kolom nama menampilkan 2.",
    ],
    impact:
      "Rumus dapat mengarahkan staf keuangan ke tautan berbahaya atau membocorkan isi sel lain.",
    remediation:
      "Awali sel yang dimulai dengan =, +, -, atau @ dengan tanda petik tunggal.",
  },
];
