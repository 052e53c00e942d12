import type { ShippedWriteUp } from "./shipped-write-up";

export const API: ShippedWriteUp[] = [
  {
    key: "object-authorization",
    category: "api",
    weakness: "CWE-639",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N",
    en: {
      title: "Other users' records can be reached by id (IDOR, BOLA)",
      description:
        "The API finds a record by the id in the request. It checks that the caller is signed in, but not that the record is theirs, so replacing the id returns another user's record.",
      impact:
        "Any user can read other customers' data, and can collect all of it where ids are sequential or appear elsewhere. If calls that update or delete share the flaw, those records can be changed too. Exposure of personal data may have to be reported to those affected and to the authorities.",
      remediation: [
        "Limit every query to what the caller may see, for example `WHERE id = ? AND owner_id = ?`. Take the owner or tenant from the session, never from the request.",
        "Keep that rule in one place, and apply it to reads, writes, exports, files and ids nested in a body.",
        "Answer a forbidden record exactly like a missing one. Random ids make guessing harder, but do not replace the check.",
        "Add tests in which one account asks for another's records, and review the logs for past enumeration.",
      ],
    },
    id: {
      title: "Data pengguna lain dapat diakses melalui ID (IDOR, BOLA)",
      description:
        "API mencari data berdasarkan ID dalam request. API memeriksa bahwa pemanggil sudah login, tetapi tidak memeriksa bahwa data itu miliknya, sehingga cukup dengan mengganti ID, data pengguna lain dapat diperoleh.",
      impact:
        "Setiap pengguna dapat membaca data pelanggan lain, bahkan mengumpulkan seluruhnya jika ID berurutan atau tampil di tempat lain. Jika endpoint ubah dan hapus memiliki celah yang sama, data tersebut juga dapat dimanipulasi. Kebocoran data pribadi dapat menimbulkan kewajiban pemberitahuan kepada pemilik data dan pihak berwenang.",
      remediation: [
        "Batasi setiap kueri pada data yang boleh dilihat pemanggil, misalnya `WHERE id = ? AND owner_id = ?`. Ambil identitas pemilik atau tenant dari sesi, bukan dari request.",
        "Pusatkan aturan itu di satu tempat, dan terapkan pada operasi baca, tulis, ekspor, berkas, serta ID yang berada di dalam body.",
        "Berikan respons yang sama untuk data terlarang dan data yang tidak ada. ID acak mempersulit tebakan, tetapi tidak menggantikan pemeriksaan.",
        "Tambahkan pengujian yang meminta data milik akun lain, dan periksa log untuk mencari enumerasi yang pernah terjadi.",
      ],
    },
  },
  {
    key: "function-authorization",
    category: "api",
    weakness: "CWE-862",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N",
    en: {
      title: "Administrative functions are open to ordinary users (BFLA)",
      description:
        "A function meant for a privileged role is hidden in the interface, but the API behind it does not check the caller's role. An ordinary user who sends the request directly is served like an administrator.",
      impact:
        "Anyone with an account can do what the function allows, such as managing users, approving transactions or changing settings. Its address is usually easy to find in the application's JavaScript or API documentation.",
      remediation: [
        "Check the caller's permission on the server for every endpoint and HTTP method, from the session and not from anything that the client states.",
        "Deny by default, so that a route with no declared rule cannot be called.",
        "Apply the same rules to older API versions, GraphQL mutations and batch calls.",
        "Test every role against every endpoint, and review the audit log for privileged actions by ordinary accounts.",
      ],
    },
    id: {
      title: "Fungsi administratif terbuka bagi pengguna biasa (BFLA)",
      description:
        "Fungsi yang ditujukan untuk peran khusus hanya disembunyikan di antarmuka, sedangkan API di baliknya tidak memeriksa peran pemanggil. Pengguna biasa yang mengirim request secara langsung dilayani layaknya administrator.",
      impact:
        "Siapa pun yang memiliki akun dapat menjalankan fungsi tersebut, misalnya mengelola pengguna, menyetujui transaksi, atau mengubah pengaturan. Alamatnya biasanya mudah ditemukan dalam JavaScript aplikasi atau dokumentasi API.",
      remediation: [
        "Periksa hak akses pemanggil di server untuk setiap endpoint dan metode HTTP, berdasarkan sesi dan bukan berdasarkan data kiriman klien.",
        "Tolak akses secara bawaan, sehingga rute yang belum memiliki aturan tidak dapat dipanggil.",
        "Terapkan aturan yang sama pada API versi lama, mutation GraphQL, dan panggilan batch.",
        "Uji setiap peran terhadap setiap endpoint, dan periksa log audit untuk mencari aksi administratif oleh akun biasa.",
      ],
    },
  },
  {
    key: "mass-assignment",
    category: "api",
    weakness: "CWE-915",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:L/I:H/A:N",
    en: {
      title: "Protected fields can be set by mass assignment",
      description:
        "The API copies the fields of the request body onto a stored record without choosing among them. A caller can add fields that the form never sends, such as `role` or `is_verified`, and the server saves them.",
      impact:
        "A user can change values that only the system or its staff should set. Depending on the field, they can raise their own privileges, skip verification, change a balance or move a record to another owner.",
      remediation: [
        "Declare an input schema for each endpoint that lists only the fields its caller may set, nested objects included, and refuse or drop the rest.",
        "Never pass a request body straight to a model. A list of forbidden fields fails as soon as a new column is added.",
        "Change roles, statuses and balances only through separate operations with their own authorisation.",
        "Check existing records for values that no legitimate process set.",
      ],
    },
    id: {
      title: "Kolom terlindungi dapat diubah melalui mass assignment",
      description:
        "API menyalin isi body request ke data tersimpan tanpa memilah kolomnya. Pemanggil dapat menambahkan kolom yang tidak pernah dikirim formulir, seperti `role` atau `is_verified`, dan server tetap menyimpannya.",
      impact:
        "Pengguna dapat mengubah nilai yang seharusnya hanya diatur oleh sistem atau staf. Bergantung pada kolomnya, pengguna dapat menaikkan hak akses, melewati verifikasi, mengubah saldo, atau memindahkan kepemilikan data.",
      remediation: [
        "Tetapkan skema input untuk setiap endpoint yang hanya memuat kolom yang boleh diisi pemanggil, termasuk objek bersarang, lalu tolak atau abaikan sisanya.",
        "Jangan pernah meneruskan body request langsung ke model. Daftar kolom terlarang akan bocor begitu ada kolom baru.",
        "Ubah peran, status, dan saldo hanya melalui operasi terpisah yang memiliki otorisasi sendiri.",
        "Periksa data yang ada untuk mencari nilai yang tidak berasal dari proses yang sah.",
      ],
    },
  },
  {
    key: "jwt-signature",
    category: "api",
    weakness: "CWE-347",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N",
    en: {
      title: "JWT signature is not properly verified",
      description:
        "The API trusts the claims in a JSON Web Token without establishing that its own issuer signed them. A token whose content has been changed is accepted as genuine.",
      impact:
        "An attacker can write a token for any user or role, and so take over accounts, administrators' included, without a password or a second factor.",
      remediation: [
        "Verify the signature with a maintained library before reading any claim. Functions that only decode a token verify nothing.",
        "Fix the allowed algorithm in the server's configuration. Refuse `none`, and never let one key serve both HMAC and public-key algorithms.",
        "Take keys only from your own configuration. Ignore `jwk`, `jku` and `x5u` in the header, and use `kid` only to choose among known keys.",
        "Require and check `exp`, `iss` and `aud`.",
        "Replace the signing key, with at least 256 random bits for HS256, and end the sessions that exist.",
      ],
    },
    id: {
      title: "Tanda tangan JWT tidak diverifikasi dengan benar",
      description:
        "API memercayai klaim dalam JSON Web Token tanpa memastikan bahwa token itu ditandatangani oleh penerbitnya sendiri. Token yang isinya sudah diubah tetap diterima sebagai token asli.",
      impact:
        "Penyerang dapat membuat token untuk pengguna atau peran apa pun, lalu mengambil alih akun, termasuk akun administrator, tanpa kata sandi maupun faktor kedua.",
      remediation: [
        "Verifikasi tanda tangan dengan library yang masih dipelihara sebelum membaca klaim apa pun. Fungsi yang hanya men-decode token tidak melakukan verifikasi.",
        "Tetapkan algoritma yang diizinkan dalam konfigurasi server. Tolak `none`, dan jangan gunakan satu kunci untuk HMAC sekaligus algoritma kunci publik.",
        "Ambil kunci hanya dari konfigurasi sendiri. Abaikan `jwk`, `jku`, dan `x5u` pada header, dan gunakan `kid` hanya untuk memilih di antara kunci yang dikenal.",
        "Wajibkan dan periksa klaim `exp`, `iss`, dan `aud`.",
        "Ganti kunci penandatanganan, minimal 256 bit acak untuk HS256, dan akhiri semua sesi yang ada.",
      ],
    },
  },
  {
    key: "race-condition",
    category: "api",
    weakness: "CWE-367",
    vector: "CVSS:3.1/AV:N/AC:H/PR:L/UI:N/S:U/C:N/I:H/A:N",
    en: {
      title: "Race condition lets a balance or voucher be spent twice",
      description:
        "The server checks a balance or limit in one step and updates it in another. Requests that arrive together all pass the check before any of them has made its update, so each is carried out.",
      impact:
        "A user can redeem a voucher several times, or withdraw more than they hold. The loss is direct and repeatable, and each transaction looks valid when seen alone.",
      remediation: [
        "Check and update in one statement, such as `UPDATE wallets SET balance = balance - :amount WHERE id = :id AND balance >= :amount`, and go on only if a row changed.",
        "Where several steps are needed, lock the row with `SELECT ... FOR UPDATE` inside a transaction. A transaction alone is not enough at the usual isolation levels, nor is a lock held in one process's memory.",
        "Let the database enforce the rule too: a unique index for a one-time redemption, and a check that a balance is not negative.",
        "Test with parallel requests, and reconcile past transactions for duplicates.",
      ],
    },
    id: {
      title: "Race condition membuat saldo atau voucer dapat dipakai dua kali",
      description:
        "Server memeriksa saldo atau batas pemakaian pada satu langkah, lalu memperbaruinya pada langkah lain. Request yang tiba bersamaan sama-sama lolos pemeriksaan sebelum ada yang sempat memperbarui data, sehingga semuanya diproses.",
      impact:
        "Pengguna dapat menukarkan voucer berkali-kali atau menarik dana melebihi saldonya. Kerugiannya langsung dan dapat diulang, sementara setiap transaksi tampak sah jika dilihat satu per satu.",
      remediation: [
        "Gabungkan pemeriksaan dan pembaruan dalam satu perintah, misalnya `UPDATE wallets SET balance = balance - :amount WHERE id = :id AND balance >= :amount`, dan lanjutkan hanya jika ada baris yang berubah.",
        "Jika perlu beberapa langkah, kunci barisnya dengan `SELECT ... FOR UPDATE` di dalam transaksi. Transaksi saja tidak cukup pada tingkat isolasi yang lazim, begitu pula lock di memori satu proses.",
        "Tegakkan juga aturannya di basis data: unique index untuk penukaran sekali pakai, dan constraint agar saldo tidak negatif.",
        "Uji dengan request paralel, dan lakukan rekonsiliasi untuk mencari transaksi ganda yang pernah terjadi.",
      ],
    },
  },
];
