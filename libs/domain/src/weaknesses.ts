import type { Language, Localized } from "./language";

/**
 * The weaknesses that bounty work meets most, named as researchers say them.
 * The ids are from MITRE's Common Weakness Enumeration (CWE™) 4.19.1,
 * © The MITRE Corporation, https://cwe.mitre.org/about/termsofuse.html.
 *
 * A finding may name any other CWE; this list only supplies names.
 */
export const WEAKNESSES: Readonly<Record<string, Localized>> = {
  "CWE-20": {
    en: "Improper input validation",
    id: "Validasi input tidak memadai",
  },
  "CWE-22": { en: "Path traversal (LFI)", id: "Path traversal (LFI)" },
  "CWE-73": {
    en: "User-controlled file name or path",
    id: "Nama atau path berkas dikendalikan pengguna",
  },
  "CWE-74": { en: "Injection, other", id: "Injeksi lainnya" },
  "CWE-77": { en: "Command injection", id: "Injeksi perintah" },
  "CWE-78": {
    en: "OS command injection (RCE)",
    id: "Injeksi perintah OS (RCE)",
  },
  "CWE-79": {
    en: "Cross-site scripting (XSS)",
    id: "Cross-site scripting (XSS)",
  },
  "CWE-80": {
    en: "HTML injection (basic XSS)",
    id: "Injeksi HTML (XSS dasar)",
  },
  "CWE-88": { en: "Argument injection", id: "Injeksi argumen" },
  "CWE-89": { en: "SQL injection (SQLi)", id: "Injeksi SQL (SQLi)" },
  "CWE-90": { en: "LDAP injection", id: "Injeksi LDAP" },
  "CWE-91": { en: "XML injection", id: "Injeksi XML" },
  "CWE-93": { en: "CRLF injection", id: "Injeksi CRLF" },
  "CWE-94": { en: "Code injection (RCE)", id: "Injeksi kode (RCE)" },
  "CWE-98": {
    en: "PHP file inclusion (RFI, LFI)",
    id: "Penyertaan berkas PHP (RFI, LFI)",
  },
  "CWE-113": {
    en: "HTTP response splitting",
    id: "Pemecahan respons HTTP (response splitting)",
  },
  "CWE-116": { en: "Missing output encoding", id: "Keluaran tidak di-encode" },
  "CWE-117": { en: "Log injection", id: "Injeksi log" },
  "CWE-119": { en: "Memory corruption", id: "Kerusakan memori" },
  "CWE-120": { en: "Buffer overflow", id: "Buffer overflow" },
  "CWE-125": { en: "Out-of-bounds read", id: "Pembacaan di luar batas memori" },
  "CWE-176": {
    en: "Unicode handling flaw",
    id: "Kesalahan penanganan Unicode",
  },
  "CWE-178": {
    en: "Case-sensitivity bypass",
    id: "Bypass lewat huruf besar dan kecil",
  },
  "CWE-183": {
    en: "Allowlist too permissive",
    id: "Daftar izin terlalu longgar",
  },
  "CWE-184": {
    en: "Denylist or filter bypass",
    id: "Bypass daftar blokir atau filter",
  },
  "CWE-190": { en: "Integer overflow", id: "Integer overflow" },
  "CWE-200": { en: "Information disclosure", id: "Kebocoran informasi" },
  "CWE-201": {
    en: "Excessive data in a response",
    id: "Data berlebih dalam respons",
  },
  "CWE-203": { en: "Side channel or oracle", id: "Side channel atau oracle" },
  "CWE-204": {
    en: "User enumeration by response",
    id: "Enumerasi pengguna lewat respons",
  },
  "CWE-208": { en: "Timing attack", id: "Serangan pewaktuan (timing attack)" },
  "CWE-209": {
    en: "Verbose error or stack trace",
    id: "Pesan galat atau stack trace terlalu rinci",
  },
  "CWE-212": {
    en: "Sensitive data not stripped (EXIF)",
    id: "Data sensitif tidak dibersihkan (EXIF)",
  },
  "CWE-235": {
    en: "HTTP parameter pollution (HPP)",
    id: "Polusi parameter HTTP (HPP)",
  },
  "CWE-250": {
    en: "Running with excessive privileges",
    id: "Berjalan dengan hak akses berlebih",
  },
  "CWE-256": {
    en: "Password stored in plain text",
    id: "Kata sandi disimpan sebagai teks biasa",
  },
  "CWE-259": {
    en: "Hard-coded password",
    id: "Kata sandi tertanam dalam kode",
  },
  "CWE-269": { en: "Privilege escalation", id: "Eskalasi hak akses" },
  "CWE-276": {
    en: "Insecure default permissions",
    id: "Izin bawaan tidak aman",
  },
  "CWE-284": { en: "Broken access control", id: "Kontrol akses lemah" },
  "CWE-285": { en: "Improper authorization", id: "Otorisasi tidak memadai" },
  "CWE-287": {
    en: "Broken authentication (account takeover, ATO)",
    id: "Autentikasi lemah (pengambilalihan akun, ATO)",
  },
  "CWE-288": {
    en: "Authentication bypass by another route",
    id: "Bypass autentikasi lewat jalur lain",
  },
  "CWE-290": {
    en: "Authentication bypass by spoofing",
    id: "Bypass autentikasi dengan pemalsuan identitas",
  },
  "CWE-294": { en: "Replay attack", id: "Serangan replay" },
  "CWE-295": {
    en: "Improper TLS certificate validation",
    id: "Validasi sertifikat TLS tidak memadai",
  },
  "CWE-304": {
    en: "Skippable authentication step (2FA or OTP bypass)",
    id: "Langkah autentikasi dapat dilewati (bypass 2FA atau OTP)",
  },
  "CWE-306": { en: "Missing authentication", id: "Tanpa autentikasi" },
  "CWE-307": {
    en: "Brute force of a password, PIN or OTP",
    id: "Brute force kata sandi, PIN, atau OTP",
  },
  "CWE-308": { en: "No second factor (MFA)", id: "Tanpa faktor kedua (MFA)" },
  "CWE-311": {
    en: "Sensitive data not encrypted",
    id: "Data sensitif tidak dienkripsi",
  },
  "CWE-312": {
    en: "Sensitive data stored in cleartext",
    id: "Data sensitif disimpan tanpa enkripsi",
  },
  "CWE-319": {
    en: "Sensitive data sent in cleartext",
    id: "Data sensitif dikirim tanpa enkripsi",
  },
  "CWE-321": {
    en: "Hard-coded cryptographic key",
    id: "Kunci kriptografi tertanam dalam kode",
  },
  "CWE-326": { en: "Weak encryption", id: "Enkripsi lemah" },
  "CWE-327": {
    en: "Broken cryptographic algorithm",
    id: "Algoritma kriptografi usang",
  },
  "CWE-328": { en: "Weak hash", id: "Hash lemah" },
  "CWE-330": { en: "Insufficient randomness", id: "Nilai kurang acak" },
  "CWE-338": {
    en: "Weak random number generator (PRNG)",
    id: "Pembangkit bilangan acak lemah (PRNG)",
  },
  "CWE-340": {
    en: "Predictable token or identifier",
    id: "Token atau ID mudah ditebak",
  },
  "CWE-345": {
    en: "Data authenticity not verified (forged webhook)",
    id: "Keaslian data tidak diverifikasi (webhook palsu)",
  },
  "CWE-346": {
    en: "Origin not validated (postMessage)",
    id: "Origin tidak divalidasi (postMessage)",
  },
  "CWE-347": {
    en: "Signature not verified (JWT, SAML)",
    id: "Tanda tangan tidak diverifikasi (JWT, SAML)",
  },
  "CWE-348": {
    en: "Trust in a spoofable source (X-Forwarded-For)",
    id: "Memercayai sumber yang dapat dipalsukan (X-Forwarded-For)",
  },
  "CWE-349": {
    en: "Untrusted data mixed with trusted (cache poisoning)",
    id: "Data tak tepercaya ikut diterima (cache poisoning)",
  },
  "CWE-352": {
    en: "Cross-site request forgery (CSRF)",
    id: "Pemalsuan permintaan lintas situs (CSRF)",
  },
  "CWE-359": {
    en: "Personal data exposure (PII)",
    id: "Kebocoran data pribadi (PII)",
  },
  "CWE-362": { en: "Race condition", id: "Race condition" },
  "CWE-367": {
    en: "Time-of-check to time-of-use race (TOCTOU)",
    id: "Race condition antara pemeriksaan dan pemakaian (TOCTOU)",
  },
  "CWE-384": { en: "Session fixation", id: "Fiksasi sesi" },
  "CWE-400": {
    en: "Denial of service by resource exhaustion (DoS)",
    id: "Penolakan layanan akibat sumber daya habis (DoS)",
  },
  "CWE-409": {
    en: "Decompression bomb (zip bomb)",
    id: "Bom dekompresi (zip bomb)",
  },
  "CWE-416": { en: "Use after free (UAF)", id: "Use after free (UAF)" },
  "CWE-425": {
    en: "Forced browsing",
    id: "Akses langsung ke halaman terbatas (forced browsing)",
  },
  "CWE-427": {
    en: "Search path hijacking (DLL, dependency confusion)",
    id: "Pembajakan jalur pencarian (DLL, dependency confusion)",
  },
  "CWE-434": {
    en: "Unrestricted file upload",
    id: "Unggah berkas tanpa pembatasan",
  },
  "CWE-436": { en: "Parser differential", id: "Perbedaan tafsir antar-parser" },
  "CWE-441": {
    en: "Confused deputy or open proxy",
    id: "Confused deputy atau proxy terbuka",
  },
  "CWE-444": {
    en: "HTTP request smuggling",
    id: "Penyelundupan permintaan HTTP (request smuggling)",
  },
  "CWE-451": {
    en: "Content or UI spoofing",
    id: "Pemalsuan konten atau tampilan",
  },
  "CWE-472": {
    en: "Parameter or price tampering",
    id: "Manipulasi parameter atau harga",
  },
  "CWE-488": {
    en: "Data leaking between sessions",
    id: "Data bocor antarsesi",
  },
  "CWE-489": { en: "Debug mode left on", id: "Mode debug masih aktif" },
  "CWE-494": {
    en: "Code downloaded without an integrity check",
    id: "Kode diunduh tanpa pemeriksaan integritas",
  },
  "CWE-497": {
    en: "System information exposure",
    id: "Kebocoran informasi sistem",
  },
  "CWE-502": { en: "Insecure deserialization", id: "Deserialisasi tidak aman" },
  "CWE-521": { en: "Weak password policy", id: "Kebijakan kata sandi lemah" },
  "CWE-522": {
    en: "Leaked or poorly protected credentials",
    id: "Kredensial bocor atau kurang terlindungi",
  },
  "CWE-524": {
    en: "Sensitive data in a cache (web cache deception)",
    id: "Data sensitif dalam cache (web cache deception)",
  },
  "CWE-527": {
    en: "Exposed source repository (.git)",
    id: "Repositori kode terbuka (.git)",
  },
  "CWE-530": { en: "Exposed backup file", id: "Berkas cadangan terbuka" },
  "CWE-532": { en: "Sensitive data in logs", id: "Data sensitif dalam log" },
  "CWE-538": {
    en: "Sensitive data in a public file (.env)",
    id: "Data sensitif dalam berkas publik (.env)",
  },
  "CWE-540": { en: "Secrets in source code", id: "Rahasia dalam kode sumber" },
  "CWE-548": { en: "Directory listing", id: "Daftar isi direktori terbuka" },
  "CWE-552": {
    en: "Publicly accessible files or storage bucket (S3)",
    id: "Berkas atau bucket penyimpanan terbuka untuk umum (S3)",
  },
  "CWE-565": { en: "Cookie tampering", id: "Manipulasi cookie" },
  "CWE-598": { en: "Sensitive data in a URL", id: "Data sensitif dalam URL" },
  "CWE-601": { en: "Open redirect", id: "Pengalihan terbuka (open redirect)" },
  "CWE-602": {
    en: "Security enforced only in the client",
    id: "Pengamanan hanya di sisi klien",
  },
  "CWE-611": {
    en: "XML external entity (XXE)",
    id: "Entitas eksternal XML (XXE)",
  },
  "CWE-613": { en: "Session does not expire", id: "Sesi tidak berakhir" },
  "CWE-614": {
    en: "Cookie without the Secure flag",
    id: "Cookie tanpa atribut Secure",
  },
  "CWE-620": {
    en: "Password change without verification",
    id: "Ganti kata sandi tanpa verifikasi",
  },
  "CWE-636": {
    en: "Security check fails open",
    id: "Pemeriksaan keamanan lolos saat gagal (fail open)",
  },
  "CWE-639": {
    en: "Insecure direct object reference (IDOR, BOLA)",
    id: "Referensi objek langsung tidak aman (IDOR, BOLA)",
  },
  "CWE-640": { en: "Weak password reset", id: "Atur ulang kata sandi lemah" },
  "CWE-643": { en: "XPath injection", id: "Injeksi XPath" },
  "CWE-644": {
    en: "HTTP header injection (Host header)",
    id: "Injeksi header HTTP (header Host)",
  },
  "CWE-653": {
    en: "Weak tenant or sandbox isolation",
    id: "Isolasi tenant atau sandbox lemah",
  },
  "CWE-657": { en: "Insecure design", id: "Desain tidak aman" },
  "CWE-668": {
    en: "Internal resource exposed",
    id: "Sumber daya internal terbuka",
  },
  "CWE-672": {
    en: "Expired or released resource still in use (subdomain takeover)",
    id: "Sumber daya kedaluwarsa masih dipakai (pengambilalihan subdomain)",
  },
  "CWE-682": {
    en: "Calculation or rounding error",
    id: "Kesalahan perhitungan atau pembulatan",
  },
  "CWE-693": {
    en: "Protection missing or bypassed (CSP, WAF)",
    id: "Perlindungan tidak ada atau dapat dilewati (CSP, WAF)",
  },
  "CWE-697": {
    en: "Incorrect comparison (type juggling)",
    id: "Perbandingan keliru (type juggling)",
  },
  "CWE-732": {
    en: "Misconfigured permissions (IAM, ACL)",
    id: "Salah konfigurasi izin (IAM, ACL)",
  },
  "CWE-749": {
    en: "Dangerous method exposed (WebView bridge)",
    id: "Metode berbahaya terbuka (bridge WebView)",
  },
  "CWE-770": {
    en: "No rate limit or quota",
    id: "Tanpa rate limit atau kuota",
  },
  "CWE-776": {
    en: "XML entity expansion (billion laughs)",
    id: "Ekspansi entitas XML (billion laughs)",
  },
  "CWE-778": { en: "Insufficient logging", id: "Pencatatan log tidak memadai" },
  "CWE-787": {
    en: "Out-of-bounds write",
    id: "Penulisan di luar batas memori",
  },
  "CWE-798": {
    en: "Hard-coded credentials or API key",
    id: "Kredensial atau kunci API tertanam dalam kode",
  },
  "CWE-799": {
    en: "Unthrottled action (OTP or e-mail flooding)",
    id: "Aksi tanpa batas frekuensi (spam OTP atau email)",
  },
  "CWE-804": { en: "Guessable CAPTCHA", id: "CAPTCHA mudah ditebak" },
  "CWE-807": {
    en: "Security decision based on untrusted input",
    id: "Keputusan keamanan berdasarkan input tak tepercaya",
  },
  "CWE-829": {
    en: "Untrusted third-party code included",
    id: "Menyertakan kode pihak ketiga yang tak tepercaya",
  },
  "CWE-837": {
    en: "One-time action can be repeated",
    id: "Aksi sekali pakai dapat diulang",
  },
  "CWE-841": {
    en: "Business logic or workflow bypass",
    id: "Bypass logika bisnis atau alur kerja",
  },
  "CWE-862": {
    en: "Missing authorization (BFLA)",
    id: "Tanpa pemeriksaan otorisasi (BFLA)",
  },
  "CWE-863": { en: "Incorrect authorization", id: "Otorisasi keliru" },
  "CWE-915": { en: "Mass assignment", id: "Mass assignment" },
  "CWE-916": { en: "Weak password hashing", id: "Hash kata sandi lemah" },
  "CWE-917": {
    en: "Expression language injection (EL, OGNL)",
    id: "Injeksi expression language (EL, OGNL)",
  },
  "CWE-918": {
    en: "Server-side request forgery (SSRF)",
    id: "Pemalsuan permintaan sisi server (SSRF)",
  },
  "CWE-922": { en: "Insecure data storage", id: "Penyimpanan data tidak aman" },
  "CWE-925": {
    en: "Broadcast receiver trusts any intent",
    id: "Broadcast receiver memercayai sembarang intent",
  },
  "CWE-926": {
    en: "Exported Android component",
    id: "Komponen Android diekspor tanpa perlindungan",
  },
  "CWE-927": {
    en: "Sensitive data in an implicit intent",
    id: "Data sensitif dalam implicit intent",
  },
  "CWE-939": {
    en: "Insecure deep link or URL scheme",
    id: "Deep link atau skema URL tidak aman",
  },
  "CWE-942": { en: "CORS misconfiguration", id: "Salah konfigurasi CORS" },
  "CWE-943": {
    en: "NoSQL or other query injection",
    id: "Injeksi NoSQL atau kueri lainnya",
  },
  "CWE-1004": {
    en: "Cookie without the HttpOnly flag",
    id: "Cookie tanpa atribut HttpOnly",
  },
  "CWE-1021": {
    en: "Clickjacking or tapjacking",
    id: "Clickjacking atau tapjacking",
  },
  "CWE-1022": { en: "Reverse tabnabbing", id: "Reverse tabnabbing" },
  "CWE-1104": {
    en: "Unmaintained third-party component",
    id: "Komponen pihak ketiga yang tidak lagi dipelihara",
  },
  "CWE-1188": {
    en: "Insecure default configuration",
    id: "Konfigurasi bawaan tidak aman",
  },
  "CWE-1230": {
    en: "Sensitive data in metadata",
    id: "Data sensitif dalam metadata",
  },
  "CWE-1236": { en: "CSV formula injection", id: "Injeksi rumus CSV" },
  "CWE-1275": {
    en: "Cookie with a weak SameSite setting",
    id: "Cookie dengan atribut SameSite lemah",
  },
  "CWE-1284": {
    en: "Quantity or amount not validated",
    id: "Jumlah atau nominal tidak divalidasi",
  },
  "CWE-1321": { en: "Prototype pollution", id: "Prototype pollution" },
  "CWE-1333": {
    en: "Regular expression denial of service (ReDoS)",
    id: "Penolakan layanan lewat ekspresi reguler (ReDoS)",
  },
  "CWE-1336": {
    en: "Template injection (SSTI, CSTI)",
    id: "Injeksi templat (SSTI, CSTI)",
  },
  "CWE-1385": {
    en: "Cross-site WebSocket hijacking (CSWSH)",
    id: "Pembajakan WebSocket lintas situs (CSWSH)",
  },
  "CWE-1392": { en: "Default credentials", id: "Kredensial bawaan" },
  "CWE-1395": {
    en: "Dependency with a known vulnerability (CVE)",
    id: "Dependensi dengan kerentanan yang diketahui (CVE)",
  },
  "CWE-1426": {
    en: "Unchecked LLM output",
    id: "Keluaran LLM tidak diperiksa",
  },
  "CWE-1427": { en: "LLM prompt injection", id: "Injeksi prompt LLM" },
};

/** The weakness's name, or its id if it is not one that we name. */
export function weaknessLabel(id: string, language: Language): string {
  return WEAKNESSES[id]?.[language] ?? id;
}
