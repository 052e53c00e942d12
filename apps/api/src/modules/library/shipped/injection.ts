import type { ShippedWriteUp } from "./shipped-write-up";

export const INJECTION: ShippedWriteUp[] = [
  {
    key: "sql-injection",
    category: "web",
    weakness: "CWE-89",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H",
    en: {
      title: "SQL injection",
      description:
        "The application builds a database query by joining text from the request into the SQL statement. Input that contains SQL syntax therefore changes what the statement does, instead of being treated as a value. Even where no result is shown, data can be inferred from differences in the response or in its timing.",
      impact:
        "An attacker can read whatever the application's database account can read, including other customers' records and password hashes. Depending on that account's rights, they can also change or delete data, bypass sign-in, or reach the database server's files.",
      remediation: [
        "Pass every value as a bound parameter of a prepared statement. This also applies to an ORM's raw queries, and to dynamic SQL inside stored procedures.",
        "Table names, column names and sort directions cannot be bound. Map the user's choice to a fixed list in the code.",
        "Search the code for other queries built the same way. Escaping by hand and firewall rules are stopgaps, not fixes.",
        "Give the application's database account only the rights it needs, and keep database errors out of responses.",
        "Review the logs for earlier abuse, and replace any secret that the database held.",
      ],
    },
    id: {
      title: "Injeksi SQL",
      description:
        "Aplikasi menyusun kueri basis data dengan menyambungkan teks dari request langsung ke perintah SQL. Akibatnya, input yang mengandung sintaks SQL ikut mengubah jalannya perintah, bukan diperlakukan sebagai nilai. Meskipun hasil kueri tidak ditampilkan, data tetap dapat disimpulkan dari perbedaan isi atau waktu respons.",
      impact:
        "Penyerang dapat membaca semua yang dapat dibaca akun basis data aplikasi, termasuk data pelanggan lain dan hash kata sandi. Bergantung pada hak akun tersebut, penyerang juga dapat mengubah atau menghapus data, melewati proses login, atau mengakses berkas di server basis data.",
      remediation: [
        "Kirim setiap nilai sebagai parameter pada prepared statement. Ini juga berlaku untuk raw query pada ORM dan SQL dinamis di dalam stored procedure.",
        "Nama tabel, nama kolom, dan arah pengurutan tidak dapat dijadikan parameter. Petakan pilihan pengguna ke daftar tetap di dalam kode.",
        "Telusuri kueri lain yang disusun dengan cara serupa. Escaping manual dan aturan firewall hanya penanganan sementara.",
        "Batasi hak akun basis data aplikasi seperlunya, dan jangan tampilkan pesan galat basis data dalam respons.",
        "Periksa log untuk mencari penyalahgunaan sebelumnya, lalu ganti semua rahasia yang tersimpan di basis data.",
      ],
    },
  },
  {
    key: "command-injection",
    category: "web",
    weakness: "CWE-78",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H",
    en: {
      title: "Operating system command injection",
      description:
        "The application places input from the request in a command line that a shell runs. The shell gives meaning to characters such as `;`, `|` and `$()`, so the input can end the intended command and start another.",
      impact:
        "An attacker can run commands on the server as the application's user. That exposes the source code, configuration and credentials, lets them alter or stop the service, and gives them a foothold in the internal network.",
      remediation: [
        "Use a library for the task, such as image conversion or archiving, in place of an external command.",
        "Where a program must be run, start it without a shell and pass its arguments as a list: `execFile` in Node.js, `subprocess.run` with `shell=False` in Python, or `ProcessBuilder` in Java.",
        "Check each argument against a strict pattern. Refuse values that start with `-`, or put `--` before them if the program supports it, so that none is read as an option.",
        "Run the service as an unprivileged user, with its outbound connections restricted.",
        "Inspect the server for signs of intrusion, and replace the credentials that the process could read.",
      ],
    },
    id: {
      title: "Injeksi perintah sistem operasi",
      description:
        "Aplikasi memasukkan input dari request ke baris perintah yang dijalankan oleh shell. Karena shell menafsirkan karakter seperti `;`, `|`, dan `$()`, input tersebut dapat mengakhiri perintah semula lalu menjalankan perintah lain.",
      impact:
        "Penyerang dapat menjalankan perintah di server dengan hak akses aplikasi. Kode sumber, konfigurasi, dan kredensial menjadi terbuka, layanan dapat diubah atau dihentikan, dan server dapat dijadikan pijakan untuk masuk ke jaringan internal.",
      remediation: [
        "Gunakan library untuk pekerjaan seperti konversi gambar atau pengarsipan, sebagai pengganti perintah eksternal.",
        "Jika program eksternal tetap diperlukan, jalankan tanpa shell dan berikan argumennya sebagai daftar: `execFile` di Node.js, `subprocess.run` dengan `shell=False` di Python, atau `ProcessBuilder` di Java.",
        "Validasi setiap argumen dengan pola yang ketat. Tolak nilai yang diawali `-`, atau dahului dengan `--` jika program mendukungnya, agar tidak terbaca sebagai opsi.",
        "Jalankan layanan dengan akun berhak akses rendah, dan batasi koneksi keluarnya.",
        "Periksa tanda-tanda penyusupan di server, lalu ganti kredensial yang dapat dibaca oleh proses tersebut.",
      ],
    },
  },
  {
    key: "path-traversal",
    category: "web",
    weakness: "CWE-22",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N",
    en: {
      title: "Path traversal in a file download",
      description:
        "The application builds a file path from a name in the request, and does not check where the result points. A name that contains `../`, plain or encoded, or an absolute path, reaches files outside the intended folder.",
      impact:
        "An attacker can read any file that the application's process can, such as its source code, other users' documents, and configuration that holds database passwords or signing keys. Those secrets often lead to further access.",
      remediation: [
        "Let clients name a file by an id, and look up its path and its owner on the server.",
        "If a name must be accepted, resolve the full path first, symbolic links included, and confirm that it lies inside the base folder. Compare whole path segments, so that `/data/files-old` does not pass for `/data/files`.",
        "Do not rely on removing `../`: nested and encoded forms survive such filters.",
        "Limit the process's read access to the folders it needs, and replace every secret in the files that were exposed.",
      ],
    },
    id: {
      title: "Path traversal pada unduhan berkas",
      description:
        "Aplikasi menyusun path berkas dari nama yang dikirim dalam request tanpa memeriksa ke mana hasilnya mengarah. Nama yang memuat `../`, baik polos maupun di-encode, atau path absolut, dapat menjangkau berkas di luar folder yang semestinya.",
      impact:
        "Penyerang dapat membaca semua berkas yang dapat dibaca proses aplikasi, seperti kode sumber, dokumen pengguna lain, dan konfigurasi berisi kata sandi basis data atau kunci penandatanganan. Rahasia tersebut sering membuka jalan ke akses yang lebih luas.",
      remediation: [
        "Minta klien merujuk berkas dengan ID, lalu cari path dan pemiliknya di sisi server.",
        "Jika nama berkas harus diterima, ubah dahulu menjadi path kanonis, termasuk symbolic link, dan pastikan hasilnya berada di dalam folder dasar. Bandingkan per segmen path, agar `/data/files-old` tidak lolos sebagai `/data/files`.",
        "Jangan mengandalkan penghapusan `../`, karena bentuk bersarang dan bentuk ter-encode dapat melewati filter semacam itu.",
        "Batasi hak baca proses pada folder yang diperlukan, dan ganti semua rahasia dalam berkas yang sempat terbuka.",
      ],
    },
  },
  {
    key: "unrestricted-upload",
    category: "web",
    weakness: "CWE-434",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H",
    en: {
      title: "Unrestricted file upload",
      description:
        "The upload feature trusts the file name or the `Content-Type` that the client sends, and stores the file where the web server serves it. A user can therefore upload a script or other active content and then open it by its address.",
      impact:
        "If the server executes the file, the attacker runs code with the application's rights. If it only serves it, an HTML or SVG file still runs script in the application's origin, and the company's domain can be used to host malware or phishing pages.",
      remediation: [
        "Accept only the types that the feature needs. Check both the extension and the content on the server, and re-encode pictures.",
        "Store uploads outside the web root or in object storage, under a name that the server generates, where nothing is ever executed.",
        "Serve them from a separate domain, with a `Content-Type` that the server chooses and `X-Content-Type-Options: nosniff`. Add `Content-Disposition: attachment` for anything but pictures.",
        "Limit the size and number of uploads, and examine the files already stored.",
      ],
    },
    id: {
      title: "Unggah berkas tanpa pembatasan",
      description:
        "Fitur unggah memercayai nama berkas atau `Content-Type` kiriman klien, lalu menyimpan berkas di lokasi yang dilayani web server. Pengguna dapat mengunggah skrip atau konten aktif lainnya, kemudian membukanya langsung melalui alamatnya.",
      impact:
        "Jika server mengeksekusi berkas tersebut, penyerang dapat menjalankan kode dengan hak akses aplikasi. Kalaupun hanya disajikan, berkas HTML atau SVG tetap dapat menjalankan skrip pada origin aplikasi, dan domain perusahaan dapat dipakai untuk menyebarkan malware atau halaman phishing.",
      remediation: [
        "Terima hanya jenis berkas yang dibutuhkan fitur. Periksa ekstensi sekaligus isinya di server, dan encode ulang berkas gambar.",
        "Simpan unggahan di luar web root atau di object storage, dengan nama yang dibuat server, di lokasi yang tidak pernah mengeksekusi berkas.",
        "Sajikan dari domain terpisah, dengan `Content-Type` yang ditentukan server dan `X-Content-Type-Options: nosniff`. Tambahkan `Content-Disposition: attachment` untuk selain gambar.",
        "Batasi ukuran dan jumlah unggahan, lalu periksa berkas yang sudah telanjur tersimpan.",
      ],
    },
  },
  {
    key: "ssrf",
    category: "web",
    weakness: "CWE-918",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:L/A:N",
    en: {
      title: "Server-side request forgery (SSRF)",
      description:
        "The server fetches an address that the user supplies, without restricting where it leads. The request comes from inside the network, so it reaches services that the firewall hides from the internet, including those on the server itself.",
      impact:
        "An attacker can map the internal network and call services that trust it. On a cloud host, the instance metadata service may hand over credentials for the cloud account.",
      remediation: [
        "Where the destinations are known, allow only those hosts, schemes and ports.",
        "Otherwise resolve the name, refuse loopback, private and link-local addresses in both IPv4 and IPv6, and connect to the very address that was checked, so that a second DNS answer cannot change it.",
        "Turn redirects off, or repeat the check at each one.",
        "Send these requests through an outbound proxy that has no route to internal services, and do not return the raw response to the user.",
        "Harden the metadata service, for example by requiring IMDSv2 on AWS, and reduce the instance role's rights.",
      ],
    },
    id: {
      title: "Pemalsuan permintaan sisi server (SSRF)",
      description:
        "Server mengakses alamat yang diberikan pengguna tanpa membatasi tujuannya. Karena berasal dari dalam jaringan, request tersebut dapat menjangkau layanan yang ditutup firewall dari internet, termasuk layanan di server itu sendiri.",
      impact:
        "Penyerang dapat memetakan jaringan internal dan memanggil layanan yang memercayai jaringan tersebut. Pada server cloud, layanan metadata instance dapat membocorkan kredensial akun cloud.",
      remediation: [
        "Jika tujuannya sudah diketahui, izinkan hanya host, skema, dan port tersebut.",
        "Jika tidak, lakukan resolusi DNS, tolak alamat loopback, privat, dan link-local pada IPv4 maupun IPv6, lalu sambungkan tepat ke alamat yang sudah diperiksa agar jawaban DNS berikutnya tidak dapat mengubahnya.",
        "Matikan redirect, atau ulangi pemeriksaan pada setiap redirect.",
        "Salurkan request melalui proxy keluar yang tidak memiliki rute ke layanan internal, dan jangan teruskan respons mentah kepada pengguna.",
        "Perketat layanan metadata, misalnya dengan mewajibkan IMDSv2 di AWS, dan kurangi hak akses role pada instance.",
      ],
    },
  },
];
