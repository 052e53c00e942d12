import type { ShippedWriteUp } from "./shipped-write-up";

export const INFRASTRUCTURE: ShippedWriteUp[] = [
  {
    key: "default-credentials",
    category: "infrastructure",
    weakness: "CWE-1392",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H",
    en: {
      title: "Management interface accepts default credentials",
      description:
        "A management interface can be reached over the network, and still accepts the account and password that the product ships with. These are published in its manuals, and automated scanners try them constantly.",
      impact:
        "Anyone who can reach the interface becomes its administrator. They can read or change its data and configuration, interrupt the service, and often use it to reach other systems.",
      remediation: [
        "Change the password to a long, unique one, or disable the built-in account in favour of named accounts with a second factor.",
        "Allow access to the interface only from a management network or VPN.",
        "Review its logs, accounts, keys and scheduled tasks for changes that nobody recognises, and replace the credentials stored in it.",
        "Check other installations of the product, and make changing defaults a step of every deployment.",
      ],
    },
    id: {
      title: "Antarmuka pengelolaan menerima kredensial bawaan",
      description:
        "Sebuah antarmuka pengelolaan dapat dijangkau melalui jaringan dan masih menerima akun serta kata sandi bawaan produk. Kredensial ini tercantum dalam manual produk dan terus dicoba oleh pemindai otomatis.",
      impact:
        "Siapa pun yang dapat menjangkau antarmuka ini dapat menjadi administratornya. Penyerang dapat membaca atau mengubah data dan konfigurasi, mengganggu layanan, dan sering kali memakainya untuk menjangkau sistem lain.",
      remediation: [
        "Ganti kata sandi dengan yang panjang dan unik, atau nonaktifkan akun bawaan dan gunakan akun perorangan dengan faktor kedua.",
        "Izinkan akses ke antarmuka ini hanya dari jaringan pengelolaan atau VPN.",
        "Periksa log, akun, kunci, dan tugas terjadwalnya untuk mencari perubahan yang tidak dikenal, lalu ganti kredensial yang tersimpan di dalamnya.",
        "Periksa instalasi lain dari produk yang sama, dan jadikan penggantian kredensial bawaan sebagai langkah wajib setiap deployment.",
      ],
    },
  },
  {
    key: "outdated-software",
    category: "infrastructure",
    weakness: "CWE-1395",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:L/A:L",
    en: {
      title: "Outdated software with known vulnerabilities",
      description:
        "The system runs a version of a product or library for which vulnerabilities have been published and fixed. Their details are public, so an attacker needs only to recognise the version to know what to try.",
      impact:
        "The effect is that of the worst published vulnerability that applies to this configuration, and can range from disclosure of information to execution of code. A version past its end of support will receive no fixes for flaws found later.",
      remediation: [
        "Upgrade to the latest release of a supported branch, and restart whatever uses it. For a distribution's package, check its advisory, since fixes are often backported without a new upstream version number.",
        "Until then, apply the vendor's workaround, turn off the affected feature or restrict access to it. Hiding the version fixes nothing.",
        "If a vulnerability is known to be exploited, examine the system for compromise as well.",
        "Keep an inventory of components, scan it regularly, and set deadlines for patches by severity.",
      ],
    },
    id: {
      title: "Perangkat lunak usang dengan kerentanan yang sudah diketahui",
      description:
        "Sistem menjalankan versi produk atau library yang kerentanannya sudah dipublikasikan dan diperbaiki. Karena rinciannya terbuka untuk umum, penyerang cukup mengenali versinya untuk mengetahui serangan yang dapat dicoba.",
      impact:
        "Dampaknya mengikuti kerentanan terberat yang berlaku pada konfigurasi ini, mulai dari kebocoran informasi hingga eksekusi kode. Versi yang masa dukungannya sudah berakhir tidak akan menerima perbaikan untuk celah yang ditemukan kemudian.",
      remediation: [
        "Perbarui ke rilis terbaru yang masih didukung, lalu mulai ulang layanan yang memakainya. Untuk paket dari distribusi, periksa advisory-nya, karena perbaikan sering di-backport tanpa mengubah nomor versi asal.",
        "Sambil menunggu, terapkan mitigasi dari vendor, matikan fitur yang terdampak, atau batasi aksesnya. Menyembunyikan nomor versi tidak memperbaiki apa pun.",
        "Jika kerentanannya diketahui sedang aktif dieksploitasi, periksa juga apakah sistem sudah disusupi.",
        "Kelola inventaris komponen, pindai secara berkala, dan tetapkan tenggat pemasangan patch menurut tingkat keparahan.",
      ],
    },
  },
  {
    key: "public-bucket",
    category: "infrastructure",
    weakness: "CWE-552",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N",
    en: {
      title: "Cloud storage bucket is readable by anyone",
      description:
        "A storage bucket that holds private files lets anyone read them without signing in. The application's own access rules do not apply, because the files are fetched straight from the storage service.",
      impact:
        "Anyone who learns the bucket's name or a file's address can download what it holds, such as customers' documents or backups. Public buckets are searched for and indexed continuously, so the files may already have been copied.",
      remediation: [
        "Remove public grants from the bucket's policy and from each object's ACL. Then enforce that for the whole account, with S3 Block Public Access or the provider's equivalent.",
        "Serve private files by short-lived signed URLs, issued after the application has checked the user's right to them.",
        "Keep public assets in a separate bucket that allows neither listing nor writing, and purge any CDN's copies of the private files.",
        "Use the access logs to find what was downloaded, replace exposed secrets, and assess whether those affected must be told.",
      ],
    },
    id: {
      title: "Bucket penyimpanan cloud dapat dibaca siapa saja",
      description:
        "Bucket penyimpanan yang berisi berkas privat dapat dibaca siapa saja tanpa login. Aturan akses aplikasi tidak berlaku, karena berkas diambil langsung dari layanan penyimpanan.",
      impact:
        "Siapa pun yang mengetahui nama bucket atau alamat berkas dapat mengunduh isinya, seperti dokumen pelanggan atau cadangan data. Bucket publik terus dicari dan diindeks, sehingga berkasnya mungkin sudah disalin pihak lain.",
      remediation: [
        "Hapus izin publik dari policy bucket dan ACL setiap objek. Setelah itu, berlakukan untuk seluruh akun dengan S3 Block Public Access atau fitur setara dari penyedia cloud.",
        "Sajikan berkas privat melalui signed URL berumur pendek, yang diterbitkan setelah aplikasi memeriksa hak akses pengguna.",
        "Tempatkan aset publik di bucket terpisah yang tidak mengizinkan listing maupun penulisan, dan bersihkan salinan berkas privat di CDN.",
        "Telusuri log akses untuk mengetahui apa yang sudah diunduh, ganti rahasia yang terbuka, dan kaji apakah pihak terdampak perlu diberi tahu.",
      ],
    },
  },
  {
    key: "weak-tls",
    category: "infrastructure",
    weakness: "CWE-327",
    vector: "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N",
    en: {
      title: "Obsolete TLS versions or cipher suites are enabled",
      description:
        "The service still agrees to protocol versions or cipher suites that are no longer considered safe. TLS 1.0 and 1.1 are deprecated by RFC 8996, and ciphers such as RC4 and 3DES have practical weaknesses.",
      impact:
        "An attacker who can intercept the traffic of a client that uses these options may recover parts of it, though this takes considerable effort. The configuration also fails common compliance requirements, such as those of PCI DSS.",
      remediation: [
        "Allow only TLS 1.2 and 1.3. In nginx, that is `ssl_protocols TLSv1.2 TLSv1.3;`.",
        "For TLS 1.2, offer only suites with ECDHE key exchange and AES-GCM or ChaCha20-Poly1305.",
        "Make the change wherever TLS ends, including load balancers, CDNs and mail servers. Check the logs first for clients that still need the old options.",
        "For websites, send `Strict-Transport-Security`. Scan the service again to confirm the result.",
      ],
    },
    id: {
      title: "Versi TLS atau cipher suite usang masih aktif",
      description:
        "Layanan masih menerima versi protokol atau cipher suite yang tidak lagi dianggap aman. TLS 1.0 dan 1.1 dinyatakan usang dalam RFC 8996, sedangkan cipher seperti RC4 dan 3DES memiliki kelemahan yang terbukti dapat dimanfaatkan.",
      impact:
        "Penyerang yang dapat menyadap lalu lintas klien pemakai opsi tersebut berpeluang membuka sebagian isinya, meskipun perlu upaya besar. Konfigurasi ini juga tidak memenuhi persyaratan kepatuhan yang umum, seperti PCI DSS.",
      remediation: [
        "Izinkan hanya TLS 1.2 dan 1.3. Di nginx, gunakan `ssl_protocols TLSv1.2 TLSv1.3;`.",
        "Untuk TLS 1.2, sediakan hanya suite dengan pertukaran kunci ECDHE dan AES-GCM atau ChaCha20-Poly1305.",
        "Terapkan di semua titik terminasi TLS, termasuk load balancer, CDN, dan server email. Periksa dahulu log untuk mengetahui klien yang masih memerlukan opsi lama.",
        "Untuk situs web, kirim header `Strict-Transport-Security`. Pindai ulang layanan untuk memastikan hasilnya.",
      ],
    },
  },
];
