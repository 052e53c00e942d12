import type { WriteUp } from "./write-up";

export const PERSONAL_DATA: WriteUp[] = [
  {
    language: "id",
    kind: "api",
    titles: [
      "Foto KTP dan swafoto pengguna lain dapat diunduh tanpa login",
      "Dokumen KYC terbuka di bucket penyimpanan publik",
      "NIK dan foto KTP bocor lewat daftar isi bucket",
    ],
    weakness: "CWE-552",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N",
    path: "/kyc-uploads/",
    summary:
      "Bucket dokumen verifikasi mengizinkan siapa pun melihat daftar isinya dan membaca berkasnya.",
    steps: [
      "Unggah KTP contoh dengan akun uji dan catat URL-nya.",
      "Buka URL itu tanpa login dan tanpa parameter tanda tangan.",
      "Buka direktori induknya. Daftar berkas tampil; saya hanya mengunduh berkas milik sendiri.",
    ],
    request: 'curl "https://{host}/kyc-uploads/?max-keys=1"',
    impact:
      "NIK, alamat, dan wajah pengguna dapat dipakai untuk pinjaman fiktif. Data ini dilindungi UU PDP.",
    remediation:
      "Tutup akses publik, gunakan URL bertanda tangan berumur pendek, dan periksa log akses.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "IDOR exposes any customer's order and home address",
      "Invoices of other customers are readable by number",
      "Booking details leak through a sequential id",
    ],
    weakness: "CWE-639",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N",
    path: "/v2/orders/88213",
    summary:
      "The detail call returns any record to any signed-in user, and the numbers are sequential.",
    steps: [
      "Place an order with test account A and note its number.",
      "Request that number with test account B's token.",
      "The answer holds A's name, phone number, address and items.",
    ],
    request:
      "GET /v2/orders/88213 HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>",
    impact:
      "The whole customer base can be collected, which is what fake-courier scams feed on.",
    remediation:
      "Filter by the signed-in customer in the query and answer 404 otherwise.",
  },
  {
    language: "id",
    kind: "api",
    titles: [
      "Lacak resi menampilkan nomor ponsel penerima secara utuh",
      "Penyamaran alamat di halaman lacak hanya dilakukan di peramban",
      "API pelacakan mengirim data penerima berlebih",
    ],
    weakness: "CWE-201",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N",
    path: "/v1/tracking/RX0048817265",
    summary:
      "Halaman pelacakan menyamarkan data penerima, tetapi JSON di baliknya memuat data lengkap.",
    steps: [
      "Lacak resi kiriman milik sendiri tanpa login.",
      "Buka respons di tab Network.",
      "Kolom receiver.phone dan receiver.address tidak disamarkan.",
    ],
    request: "GET /v1/tracking/RX0048817265 HTTP/1.1\nHost: {host}",
    impact: "Siapa pun yang melihat nomor resi memperoleh kontak penerimanya.",
    remediation:
      "Samarkan data di server dan minta empat digit terakhir nomor ponsel untuk melihat rincian.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "GraphQL returns other users' health declarations",
      "Family member query leaks NIK and BPJS numbers",
      "Nested GraphQL field skips authorization",
    ],
    weakness: "CWE-863",
    vector: "CVSS:4.0/AV:N/AC:L/AT:N/PR:L/UI:N/VC:H/VI:N/VA:N/SC:N/SI:N/SA:N",
    path: "/graphql",
    summary:
      "The top-level user query is protected, but the same object is reachable unchecked through a review's author.",
    steps: [
      "Write a review with test account A.",
      "As account B, query that review's author and ask for the private fields.",
      "A's NIK, BPJS number and health declaration are returned.",
    ],
    request:
      'POST /graphql HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"query":"{ review(id: 912) { author { nik bpjsNumber } } }"}',
    impact:
      "Identity and health data of everyone who has written a review is exposed.",
    remediation:
      "Authorize on the type's fields, and give reviews a public author type.",
  },
  {
    language: "en",
    kind: "web",
    titles: [
      "Profile photos keep their GPS coordinates",
      "Review pictures expose EXIF location",
      "Uploaded images are served with their metadata",
    ],
    weakness: "CWE-212",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:U/C:L/I:N/A:N",
    path: "/media/u/5521/photo.jpg",
    summary:
      "Thumbnails are cleaned, but the original upload is served unchanged.",
    steps: [
      "Upload a photo taken with location turned on.",
      "Download the full-size picture from another account.",
      "Its metadata still holds the coordinates.",
    ],
    request:
      "curl -s https://{host}/media/u/5521/photo.jpg | exiftool -gps:all -",
    impact: "A photo taken at home tells other users where its owner lives.",
    remediation: "Strip metadata on upload, and reprocess existing pictures.",
  },
];
