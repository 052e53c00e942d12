import type { ShippedWriteUp } from "./shipped-write-up";

export const BROWSER: ShippedWriteUp[] = [
  {
    key: "stored-xss",
    category: "web",
    weakness: "CWE-79",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:L/I:L/A:N",
    en: {
      title: "Stored cross-site scripting (XSS)",
      description:
        "The application saves text from one user and later puts it in a page without encoding it. Browsers read that text as markup, so any script in it runs for everyone who opens the page, with no need for a crafted link.",
      impact:
        "The script acts within the victim's session: it can read what they see, send requests in their name, and show a false sign-in form. Where staff view the content, it runs with their privileges.",
      remediation: [
        "Encode the value where it is written out, for that context: HTML text, attribute, URL or script. Keep the template engine's automatic escaping on.",
        "Do not pass users' data to `innerHTML`, `v-html` or `dangerouslySetInnerHTML`. Use `textContent` or ordinary bindings.",
        "Where users may write HTML, clean it with a maintained allowlist sanitiser such as DOMPurify, and allow only `https:`, `http:` and `mailto:` links.",
        "Add a `Content-Security-Policy` based on nonces or hashes as a second defence.",
        "Check every other screen that shows the same field, the back-office included, and search the stored data for injected markup.",
      ],
    },
    id: {
      title: "Cross-site scripting (XSS) tersimpan",
      description:
        "Aplikasi menyimpan teks dari seorang pengguna, lalu menampilkannya di halaman tanpa encoding. Browser membaca teks itu sebagai markup, sehingga skrip di dalamnya berjalan pada setiap orang yang membuka halaman tersebut, tanpa perlu tautan khusus.",
      impact:
        "Skrip berjalan di dalam sesi korban, sehingga dapat membaca data yang tampil, mengirim request atas nama korban, dan memunculkan formulir login palsu. Jika konten dibuka oleh staf, skrip berjalan dengan hak akses staf tersebut.",
      remediation: [
        "Lakukan encoding saat nilai ditampilkan, sesuai konteksnya: teks HTML, atribut, URL, atau skrip. Biarkan escaping otomatis pada template engine tetap aktif.",
        "Jangan berikan data pengguna ke `innerHTML`, `v-html`, atau `dangerouslySetInnerHTML`. Gunakan `textContent` atau binding biasa.",
        "Jika pengguna boleh menulis HTML, bersihkan dengan sanitizer berbasis daftar izin yang masih dipelihara, seperti DOMPurify, dan izinkan hanya tautan `https:`, `http:`, dan `mailto:`.",
        "Tambahkan `Content-Security-Policy` berbasis nonce atau hash sebagai lapisan kedua.",
        "Periksa semua halaman lain yang menampilkan kolom yang sama, termasuk back-office, dan cari markup sisipan dalam data yang sudah tersimpan.",
      ],
    },
  },
  {
    key: "reflected-xss",
    category: "web",
    weakness: "CWE-79",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N",
    en: {
      title: "Reflected cross-site scripting (XSS)",
      description:
        "A value from the request is copied into the response without being encoded. A link can therefore carry markup, which the browser of whoever follows it runs as part of the application's own page.",
      impact:
        "An attacker who gets a signed-in user to follow the link can read that user's data and act in their name. The link shows the company's real domain, which also makes it convincing for phishing.",
      remediation: [
        "Encode the value for the place where it is written, and quote every attribute. Error and search pages need this too.",
        "Do not write request data into an inline script. Put it in a `data-` attribute and read it from there.",
        "Send each response with its true `Content-Type` and with `X-Content-Type-Options: nosniff`, so that JSON or text is never rendered as HTML.",
        "Add a `Content-Security-Policy` based on nonces or hashes. Filtering for words such as `script` is easily bypassed, and is no fix.",
      ],
    },
    id: {
      title: "Cross-site scripting (XSS) terpantul",
      description:
        "Sebuah nilai dari request disalin ke dalam respons tanpa encoding. Dengan demikian, tautan dapat disisipi markup yang akan dijalankan browser korban sebagai bagian dari halaman aplikasi itu sendiri.",
      impact:
        "Penyerang yang berhasil membujuk pengguna yang sedang login untuk membuka tautan dapat membaca data pengguna itu dan bertindak atas namanya. Tautan tersebut memakai domain asli perusahaan, sehingga juga meyakinkan untuk phishing.",
      remediation: [
        "Lakukan encoding sesuai tempat nilai ditulis, dan apit setiap atribut dengan tanda kutip. Halaman galat dan halaman pencarian juga memerlukannya.",
        "Jangan menulis data request ke dalam skrip inline. Letakkan di atribut `data-`, lalu baca dari sana.",
        "Kirim setiap respons dengan `Content-Type` yang benar dan `X-Content-Type-Options: nosniff`, agar JSON atau teks tidak pernah ditampilkan sebagai HTML.",
        "Tambahkan `Content-Security-Policy` berbasis nonce atau hash. Menyaring kata seperti `script` mudah diakali dan bukan perbaikan.",
      ],
    },
  },
  {
    key: "csrf",
    category: "web",
    weakness: "CWE-352",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:H/A:N",
    en: {
      title: "Cross-site request forgery (CSRF)",
      description:
        "A request that changes data is authorised by the session cookie alone. The browser also attaches that cookie when another site causes the request, and the server does not check that it came from the application's own pages.",
      impact:
        "A signed-in user who visits an attacker's page performs the action without knowing it. If the action changes an e-mail address, a password or a payout account, the result can be loss of the account or of money.",
      remediation: [
        "Turn on the framework's CSRF protection for every request that changes data. Its token must be tied to the session, and a missing token refused.",
        "Refuse such requests when `Origin` or `Sec-Fetch-Site` shows that they came from another site.",
        "Never change data on a `GET`, and set `SameSite=Lax` or `Strict` on the session cookie. That attribute does not stop requests from sibling subdomains, so keep the token.",
        "Ask for the password or second factor again before a sensitive change.",
      ],
    },
    id: {
      title: "Pemalsuan permintaan lintas situs (CSRF)",
      description:
        "Request yang mengubah data hanya diotorisasi dengan cookie sesi. Browser tetap menyertakan cookie itu ketika request dipicu oleh situs lain, sedangkan server tidak memeriksa apakah request berasal dari halaman aplikasi sendiri.",
      impact:
        "Pengguna yang sedang login dan membuka halaman milik penyerang akan menjalankan aksi tersebut tanpa sadar. Jika aksinya mengganti alamat email, kata sandi, atau rekening pencairan, korban dapat kehilangan akun atau uangnya.",
      remediation: [
        "Aktifkan perlindungan CSRF bawaan framework pada setiap request yang mengubah data. Token harus terikat pada sesi, dan request tanpa token harus ditolak.",
        "Tolak request semacam itu jika `Origin` atau `Sec-Fetch-Site` menunjukkan asalnya dari situs lain.",
        "Jangan pernah mengubah data melalui `GET`, dan pasang `SameSite=Lax` atau `Strict` pada cookie sesi. Atribut ini tidak menahan request dari subdomain lain, jadi token tetap diperlukan.",
        "Minta kembali kata sandi atau faktor kedua sebelum perubahan yang sensitif.",
      ],
    },
  },
  {
    key: "open-redirect",
    category: "web",
    weakness: "CWE-601",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N",
    en: {
      title: "Open redirect",
      description:
        "The application sends the browser to an address taken from the request, and does not confirm that the address is its own. A link that starts at the trusted domain can therefore end at any site.",
      impact:
        "An attacker can lead users from a genuine link to a copy of the sign-in page. Where the redirect is part of an OAuth or single sign-on flow, it may also deliver authorisation codes or tokens to the attacker.",
      remediation: [
        "Accept a short name for the destination, and map it to an address on the server.",
        "If an address must be accepted, resolve it against the application's own with a standard URL parser, require its origin to match an allowed one exactly, and redirect to the resolved address.",
        "Do not test by prefix or substring. A leading `/` is not enough, since browsers read `//` and `/\\` as the start of another host.",
        "Match OAuth redirect addresses exactly against those registered, with no wildcards.",
      ],
    },
    id: {
      title: "Pengalihan terbuka (open redirect)",
      description:
        "Aplikasi mengalihkan browser ke alamat yang diambil dari request tanpa memastikan bahwa alamat itu miliknya sendiri. Tautan yang diawali domain tepercaya pun dapat berakhir di situs mana saja.",
      impact:
        "Penyerang dapat menggiring pengguna dari tautan asli ke tiruan halaman login. Jika pengalihan ini menjadi bagian dari alur OAuth atau single sign-on, kode otorisasi atau token juga dapat jatuh ke tangan penyerang.",
      remediation: [
        "Terima nama singkat sebagai tujuan, lalu petakan ke alamat sebenarnya di server.",
        "Jika alamat harus diterima, uraikan dengan parser URL standar terhadap alamat aplikasi, pastikan origin-nya sama persis dengan yang diizinkan, lalu alihkan ke alamat hasil penguraian itu.",
        "Jangan memeriksa berdasarkan awalan atau potongan teks. Awalan `/` saja tidak cukup, karena browser membaca `//` dan `/\\` sebagai awal host lain.",
        "Cocokkan alamat redirect OAuth secara persis dengan yang terdaftar, tanpa wildcard.",
      ],
    },
  },
];
