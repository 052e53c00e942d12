import type { WriteUp } from "./write-up";

export const MOBILE: WriteUp[] = [
  {
    language: "en",
    kind: "mobile",
    titles: [
      "Deep link opens any URL in the signed-in WebView",
      "Session token leaks through the promo deep link",
      "WebView bridge hands the access token to any page",
    ],
    weakness: "CWE-939",
    vector: "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:A/VC:H/VI:H/VA:N/SC:N/SI:N/SA:N",
    path: "/app/open?url=",
    summary:
      "The app loads a deep link's url parameter in a WebView whose JavaScript bridge returns the access token.",
    steps: [
      "Sign in to the Android app with a test account.",
      "Open the link below.",
      "The page at poc.example calls the bridge and displays the token.",
    ],
    request:
      'adb shell am start -d "https://{host}/app/open?url=https://poc.example"',
    impact: "One tap on a link in a chat hands over the account.",
    remediation:
      "Load only your own hosts in that WebView, and remove the token from the bridge.",
  },
  {
    language: "id",
    kind: "mobile",
    titles: [
      "Token dan NIK tersimpan tanpa enkripsi di aplikasi Android",
      "Data sesi ikut masuk ke cadangan perangkat",
      "Refresh token terbaca di SharedPreferences",
    ],
    weakness: "CWE-312",
    vector: "CVSS:3.1/AV:P/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N",
    path: "/app/android",
    summary:
      "Refresh token dan NIK disimpan sebagai teks biasa, dan aplikasi mengizinkan pencadangan data.",
    steps: [
      "Masuk dengan akun uji, lalu cadangkan data aplikasi.",
      "Buka shared_prefs/session.xml dari cadangan tersebut.",
      "Token di dalamnya masih dapat dipakai dari perangkat lain.",
    ],
    impact: "Orang yang sempat memegang ponsel korban dapat menyalin sesinya.",
    remediation:
      "Lindungi token dengan Android Keystore dan kecualikan dari pencadangan.",
  },
  {
    language: "en",
    kind: "mobile",
    titles: [
      "Messaging provider's secret key ships in the APK",
      "Hard-coded push notification key in the Android app",
      "Server-side API key found in the app bundle",
    ],
    weakness: "CWE-798",
    vector: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:L/A:N",
    path: "/app/android",
    summary:
      "The release build contains a server key for the messaging provider, where only the public client key is needed.",
    steps: [
      "Unpack the current release and open assets/config.json.",
      "Use the key to send a message to your own test device.",
      "It arrives under the company's name.",
    ],
    impact:
      "Anyone can send messages that appear to come from you and read delivery reports.",
    remediation: "Rotate the key and send messages from the server only.",
  },
  {
    language: "id",
    kind: "mobile",
    titles: [
      "Layar PIN dapat dilewati lewat activity yang diekspor",
      "Riwayat transaksi terbuka tanpa kunci biometrik",
      "Activity internal dapat dipanggil aplikasi lain",
    ],
    weakness: "CWE-926",
    vector: "CVSS:3.1/AV:L/AC:L/PR:N/UI:R/S:U/C:L/I:L/A:N",
    path: "/app/android",
    summary:
      "HistoryActivity diekspor dan tidak memeriksa apakah kunci aplikasi sudah dibuka.",
    steps: [
      "Aktifkan kunci PIN, lalu tutup aplikasi.",
      "Jalankan activity tersebut secara langsung.",
      "Riwayat transaksi tampil dan catatannya dapat diubah tanpa PIN.",
    ],
    request: "adb shell am start -n example.app/.HistoryActivity",
    impact: "Kunci aplikasi tidak melindungi riwayat dan saldo pengguna.",
    remediation:
      "Setel exported=false dan periksa status kunci di setiap layar.",
  },
  {
    language: "id",
    kind: "mobile",
    titles: [
      "Nomor ponsel dan nomor VA tercatat di logcat",
      "Build rilis masih mencatat respons API",
      "Data pembayaran muncul di log perangkat",
    ],
    weakness: "CWE-532",
    vector: "CVSS:3.1/AV:L/AC:L/PR:H/UI:N/S:U/C:L/I:N/A:N",
    path: "/app/android",
    summary:
      "Pencatat HTTP masih aktif pada build rilis dan menulis isi respons ke log sistem.",
    steps: [
      "Hubungkan perangkat uji dan pantau log.",
      "Buka halaman pembayaran. Nama, nomor ponsel, dan nomor virtual account tercatat.",
    ],
    request: "adb logcat -s OkHttp",
    impact:
      "Data pelanggan ikut terbawa dalam laporan bug dan terbaca oleh aplikasi sistem.",
    remediation: "Matikan pencatatan isi respons pada build rilis.",
  },
];
