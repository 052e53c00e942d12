import type { ShippedWriteUp } from "./shipped-write-up";

export const MOBILE: ShippedWriteUp[] = [
  {
    key: "mobile-storage",
    category: "mobile",
    weakness: "CWE-312",
    vector: "CVSS:3.1/AV:L/AC:L/PR:H/UI:N/S:U/C:H/I:N/A:N",
    en: {
      title: "Sensitive data is stored unencrypted on the device",
      description:
        "The app writes tokens or personal data in readable form to ordinary storage, such as `SharedPreferences`, `UserDefaults` or an SQLite file. The sandbox is their only protection, and it covers neither backups nor a rooted or jailbroken device.",
      impact:
        "Someone who obtains those files can read the user's data, and can use a stored token from another device, without the app's PIN or biometric lock.",
      remediation: [
        "Store as little as possible. Keep a revocable token, and never the password or PIN.",
        "On Android, encrypt the data with AES-GCM under a key generated in the Android Keystore. On iOS, keep secrets in the Keychain with `kSecAttrAccessibleWhenUnlockedThisDeviceOnly`.",
        "Leave these files out of backups, with `android:dataExtractionRules` and, before Android 12, `android:fullBackupContent`, or with `isExcludedFromBackup` on iOS.",
        "Keep the same data out of logs and caches. Erase it at sign-out, and erase the old plain copies when the app is updated.",
      ],
    },
    id: {
      title: "Data sensitif disimpan tanpa enkripsi di perangkat",
      description:
        "Aplikasi menulis token atau data pribadi dalam bentuk terbaca ke penyimpanan biasa, seperti `SharedPreferences`, `UserDefaults`, atau berkas SQLite. Satu-satunya pelindungnya adalah sandbox, yang tidak berlaku pada cadangan maupun perangkat yang sudah di-root atau di-jailbreak.",
      impact:
        "Pihak yang memperoleh berkas tersebut dapat membaca data pengguna dan memakai token yang tersimpan dari perangkat lain, tanpa melalui PIN atau kunci biometrik aplikasi.",
      remediation: [
        "Simpan data sesedikit mungkin. Gunakan token yang dapat dicabut, dan jangan pernah menyimpan kata sandi atau PIN.",
        "Di Android, enkripsi data dengan AES-GCM memakai kunci yang dibuat di Android Keystore. Di iOS, simpan rahasia di Keychain dengan `kSecAttrAccessibleWhenUnlockedThisDeviceOnly`.",
        "Kecualikan berkas tersebut dari pencadangan dengan `android:dataExtractionRules` dan, sebelum Android 12, `android:fullBackupContent`, atau dengan `isExcludedFromBackup` di iOS.",
        "Pastikan data yang sama tidak masuk ke log dan cache. Hapus saat logout, dan hapus salinan lama yang belum terenkripsi saat aplikasi diperbarui.",
      ],
    },
  },
  {
    key: "mobile-embedded-secret",
    category: "mobile",
    weakness: "CWE-798",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N",
    en: {
      title: "Secret key is embedded in the mobile app",
      description:
        "The app's package contains a credential that is meant for servers only. Anyone can download the app and extract it with free tools, and it is the same for every installation.",
      impact:
        "An attacker can call the service with the company's identity, outside the app and its controls. Depending on the key's rights, they can read stored data, send messages in the company's name or run up charges.",
      remediation: [
        "Revoke the key and review its usage. Removing it from the next release is not enough, because earlier releases remain available.",
        "Move the calls that need it to the backend, which authenticates the user and keeps the key in a secret store.",
        "Where the app must call a service directly, give it short-lived credentials for one user. Restrict keys that are public by design to the app and to the APIs it needs.",
        "Scan commits and release builds for secrets. Obfuscation and native code only slow extraction down.",
      ],
    },
    id: {
      title: "Kunci rahasia tertanam dalam aplikasi seluler",
      description:
        "Paket aplikasi memuat kredensial yang seharusnya hanya ada di server. Siapa pun dapat mengunduh aplikasi dan mengekstraknya dengan alat gratis, dan nilainya sama pada setiap instalasi.",
      impact:
        "Penyerang dapat memanggil layanan dengan identitas perusahaan, di luar aplikasi dan segala pembatasannya. Bergantung pada hak akses kunci tersebut, penyerang dapat membaca data, mengirim pesan atas nama perusahaan, atau membuat tagihan membengkak.",
      remediation: [
        "Cabut kunci tersebut dan periksa riwayat pemakaiannya. Menghapusnya dari rilis berikutnya tidak cukup, karena rilis lama masih beredar.",
        "Pindahkan panggilan yang memerlukannya ke backend, yang mengautentikasi pengguna dan menyimpan kunci di secret manager.",
        "Jika aplikasi harus memanggil layanan secara langsung, berikan kredensial berumur pendek per pengguna. Kunci yang memang bersifat publik perlu dibatasi pada aplikasi ini dan API yang dibutuhkannya.",
        "Pindai commit dan build rilis untuk mendeteksi rahasia. Obfuscation dan kode native hanya memperlambat ekstraksi.",
      ],
    },
  },
  {
    key: "mobile-certificate-validation",
    category: "mobile",
    weakness: "CWE-295",
    vector: "CVSS:3.1/AV:A/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N",
    en: {
      title: "Mobile app accepts untrusted TLS certificates",
      description:
        "The app connects over TLS, but does not properly check the server's certificate chain or host name. It accepts a certificate that the device does not trust, so it cannot tell its own server from an impostor.",
      impact:
        "An attacker on the network path, such as the operator of a Wi-Fi hotspot, can read and change the app's traffic, including passwords, tokens and payment details. The user sees no warning.",
      remediation: [
        "Use the platform's default validation. On Android, remove any `X509TrustManager` or `HostnameVerifier` that accepts everything, and cancel the load in `onReceivedSslError`.",
        "On iOS, remove `URLSession` delegates that accept a server's trust without evaluating it, and keep App Transport Security on.",
        "Trust test certificates only in debug builds, for example through `debug-overrides` in Android's network security configuration.",
        "For a high-risk app, also pin the server's public key, with a backup pin and a plan for rotation.",
      ],
    },
    id: {
      title: "Aplikasi seluler menerima sertifikat TLS yang tidak tepercaya",
      description:
        "Aplikasi terhubung melalui TLS, tetapi tidak memeriksa rantai sertifikat atau nama host server dengan benar. Sertifikat yang tidak dipercaya perangkat tetap diterima, sehingga aplikasi tidak dapat membedakan server asli dari server palsu.",
      impact:
        "Penyerang yang berada di jalur jaringan, misalnya pengelola hotspot Wi-Fi, dapat membaca dan mengubah lalu lintas aplikasi, termasuk kata sandi, token, dan data pembayaran. Pengguna tidak melihat peringatan apa pun.",
      remediation: [
        "Gunakan validasi bawaan platform. Di Android, hapus `X509TrustManager` atau `HostnameVerifier` yang menerima semua sertifikat, dan batalkan pemuatan di `onReceivedSslError`.",
        "Di iOS, hapus delegate `URLSession` yang memercayai server tanpa evaluasi, dan biarkan App Transport Security tetap aktif.",
        "Percayai sertifikat pengujian hanya pada build debug, misalnya melalui `debug-overrides` dalam network security configuration Android.",
        "Untuk aplikasi berisiko tinggi, tambahkan pinning kunci publik server, disertai pin cadangan dan rencana rotasi.",
      ],
    },
  },
  {
    key: "android-exported-component",
    category: "mobile",
    weakness: "CWE-926",
    vector: "CVSS:3.1/AV:L/AC:L/PR:N/UI:R/S:U/C:H/I:L/A:N",
    en: {
      title: "Android component is exported without protection",
      description:
        "An activity, service, broadcast receiver or content provider that is meant for the app's own use is exported with no permission. Any other app on the device can call it, with data of its choosing.",
      impact:
        "A malicious app that asks for no permissions can open screens behind the app's lock, trigger actions as the signed-in user, or read private data through the component.",
      remediation: [
        'Set `android:exported="false"` on every component that other apps need not call. Check the merged manifest, since libraries add components too.',
        "Protect those shared among your own apps with a permission whose `android:protectionLevel` is `signature`.",
        "In components that must stay public, treat the intent as untrusted: validate its extras and addresses, check the session, and never start an intent that arrived inside it unchecked.",
        "Share files through a `FileProvider` with narrow paths and temporary grants.",
      ],
    },
    id: {
      title: "Komponen Android diekspor tanpa perlindungan",
      description:
        "Sebuah activity, service, broadcast receiver, atau content provider yang ditujukan untuk keperluan internal aplikasi diekspor tanpa permission. Aplikasi lain di perangkat dapat memanggilnya dengan data apa pun.",
      impact:
        "Tanpa meminta izin apa pun, aplikasi berbahaya dapat membuka layar yang seharusnya terkunci, memicu aksi atas nama pengguna yang sedang login, atau membaca data pribadi melalui komponen tersebut.",
      remediation: [
        'Tetapkan `android:exported="false"` pada setiap komponen yang tidak perlu dipanggil aplikasi lain. Periksa merged manifest, karena library juga menambahkan komponen.',
        "Lindungi komponen yang dipakai bersama antaraplikasi milik sendiri dengan permission yang `android:protectionLevel`-nya `signature`.",
        "Pada komponen yang harus tetap publik, anggap intent tidak tepercaya: validasi extra dan alamatnya, periksa sesi, dan jangan menjalankan intent yang dititipkan di dalamnya tanpa pemeriksaan.",
        "Bagikan berkas melalui `FileProvider` dengan path yang sempit dan izin sementara.",
      ],
    },
  },
];
