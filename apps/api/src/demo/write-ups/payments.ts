import type { WriteUp } from "./write-up";

export const PAYMENTS: WriteUp[] = [
  {
    language: "en",
    kind: "api",
    titles: [
      "Virtual account callback accepts unsigned notifications",
      "Orders can be marked paid through the bank callback",
      "QRIS payment notification skips its signature check",
    ],
    weakness: "CWE-345",
    vector: "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:N/SC:N/SI:N/SA:N",
    path: "/callbacks/payment",
    summary:
      "The payment callback checks X-Signature only when the header is present. Without it the notification is trusted, and the answer includes the whole order.",
    steps: [
      "Create a Rp 10.000 test order and do not pay it.",
      "Post the notification below with no signature header.",
      "The order becomes paid. I cancelled it straight away.",
    ],
    request:
      'POST /callbacks/payment HTTP/1.1\nHost: {host}\nContent-Type: application/json\n\n{"va_number":"8808000000000017","amount":10000,"status":"PAID"}',
    impact:
      "Any order or top-up can be settled without money moving, and its customer's details read.",
    remediation:
      "Refuse unsigned callbacks and confirm each payment with the bank's status API.",
  },
  {
    language: "id",
    kind: "api",
    titles: [
      "Voucher sekali pakai dapat ditukar berkali-kali",
      "Race condition pada klaim cashback",
      "Poin loyalitas terpakai ganda lewat permintaan paralel",
    ],
    weakness: "CWE-362",
    vector: "CVSS:3.1/AV:N/AC:H/PR:L/UI:N/S:U/C:N/I:H/A:N",
    path: "/v2/vouchers/redeem",
    summary:
      "Status voucher diperiksa dan diperbarui dalam dua kueri terpisah tanpa penguncian.",
    steps: [
      "Siapkan satu voucher Rp 25.000 di akun uji.",
      "Kirim lima permintaan penukaran secara bersamaan.",
      "Empat berhasil dan saldo bertambah Rp 100.000. Saldo ini tidak saya pakai.",
    ],
    request:
      'POST /v2/vouchers/redeem HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"code":"GAJIANHEMAT"}',
    impact: "Anggaran promo dapat dikuras oleh sedikit akun.",
    remediation:
      "Tambahkan unique constraint pada pasangan voucher dan pengguna, lalu tukarkan dalam satu transaksi.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Ongkos kirim dapat diubah saat checkout",
      "Total pembayaran mengikuti nilai dari klien",
      "Biaya layanan negatif mengurangi total tagihan",
    ],
    weakness: "CWE-472",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:N/I:H/A:N",
    path: "/checkout/confirm",
    summary:
      "Server menjumlahkan komponen biaya yang dikirim peramban tanpa menghitungnya ulang.",
    steps: [
      "Buat pesanan senilai Rp 450.000.",
      "Ubah nilai fee menjadi -440000 pada permintaan konfirmasi.",
      "Kode QRIS terbit dengan nominal Rp 10.000. Pembayaran tidak saya lanjutkan.",
    ],
    request:
      'POST /checkout/confirm HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"cart_id":"c_71d0","fee":-440000}',
    impact: "Pembeli dapat menentukan sendiri jumlah yang dibayar.",
    remediation: "Hitung seluruh biaya di server dan tolak nilai negatif.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "Refund can be paid out of another customer's order",
      "Refund destination can be changed on any order",
      "Missing ownership check when updating a refund account",
    ],
    weakness: "CWE-862",
    vector: "CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N",
    path: "/v2/refunds/40417/destination",
    summary:
      "The call that sets a refund's bank account checks that the caller is signed in, but not that the refund is theirs.",
    steps: [
      "Request a refund with test account A.",
      "With account B's token, send the request below using A's refund number.",
      "The answer shows A's name and previous account, and the refund now points to B's.",
    ],
    request:
      'PUT /v2/refunds/40417/destination HTTP/1.1\nHost: {host}\nAuthorization: Bearer <token>\nContent-Type: application/json\n\n{"bank":"014","account":"0000000002"}',
    impact:
      "Pending refunds can be redirected, and refund numbers are sequential.",
    remediation:
      "Load the refund through its owner, and ask for the PIN when the destination changes.",
  },
  {
    language: "id",
    kind: "web",
    titles: [
      "Rekening pencairan dapat diganti lewat CSRF",
      "Formulir ubah rekening tidak memeriksa token CSRF",
      "CSRF pada pengaturan rekening mitra",
    ],
    weakness: "CWE-352",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:H/A:N",
    path: "/mitra/rekening",
    summary:
      "Token CSRF tidak diperiksa jika parameternya dihilangkan, sedangkan cookie sesi memakai SameSite=None.",
    steps: [
      "Masuk sebagai mitra uji.",
      "Buka halaman di domain lain yang mengirim formulir ke /mitra/rekening tanpa token.",
      "Rekening pencairan berubah tanpa konfirmasi.",
    ],
    impact: "Pencairan berikutnya masuk ke rekening pihak lain.",
    remediation:
      "Wajibkan token, gunakan SameSite=Lax, dan minta OTP untuk perubahan rekening.",
  },
  {
    language: "en",
    kind: "api",
    titles: [
      "New-customer promo can be claimed again after cancelling",
      "Referral bonus survives a cancelled first order",
      "Minimum spend is not checked again after editing an order",
    ],
    weakness: "CWE-841",
    vector: "CVSS:4.0/AV:N/AC:L/AT:N/PR:L/UI:N/VC:N/VI:L/VA:N/SC:N/SI:N/SA:N",
    path: "/v2/orders/88213/cancel",
    summary:
      "A promotion's conditions are checked when the order is placed and never again.",
    steps: [
      "Place a first order that qualifies for the Rp 30.000 bonus.",
      "Cancel it once the bonus arrives.",
      "The payment is refunded, the bonus stays and the account still counts as new.",
    ],
    impact:
      "Promotional credit can be collected repeatedly without buying anything.",
    remediation:
      "Grant the bonus when the order completes, and reverse it on a refund.",
  },
];
