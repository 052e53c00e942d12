/** On what is owed to the people whose data it is. */
// prettier-ignore
export const PEOPLE_QUESTIONS = {
  legal_basis: {
    question: { en: "Does every use of personal data have a legal basis that you can name?", id: "Apakah setiap penggunaan data pribadi punya dasar pemrosesan yang dapat Anda sebutkan?" },
    why: { en: "The law knows six: explicit consent, a contract, a legal duty, vital interests, a public task, and a legitimate interest weighed against the person's rights.", id: "Ada enam dasar yang diakui: persetujuan eksplisit, perjanjian, kewajiban hukum, kepentingan vital, tugas publik, dan kepentingan sah yang ditimbang terhadap hak subjek data." },
    step: { en: "List each purpose, write its basis beside it, and stop whatever has none.", id: "Catat setiap tujuan, tulis dasarnya, lalu hentikan pemrosesan yang tidak punya dasar." },
  },
  purpose: {
    question: { en: "Do you collect only what a stated purpose needs, and use it for nothing else?", id: "Apakah Anda hanya mengumpulkan data yang diperlukan untuk tujuan tertentu, dan tidak memakainya untuk hal lain?" },
    why: { en: "Processing must be limited, specific and open, and keep to its purpose.", id: "Pemrosesan harus terbatas, spesifik, transparan, dan tidak menyimpang dari tujuannya." },
    step: { en: "Go through your forms and exports, and drop each field that serves no stated purpose.", id: "Periksa formulir dan ekspor data Anda, lalu buang kolom yang tidak jelas tujuannya." },
  },
  notice: {
    question: { en: "Do you tell people who you are, what you collect, why, for how long, and what their rights are?", id: "Apakah Anda memberi tahu subjek data siapa Anda, data apa yang dikumpulkan, untuk apa, berapa lama, dan apa hak mereka?" },
    why: { en: "Everyone may know who asks for their data and why. Where you rely on consent you owe them the full details, and word of any change before it happens.", id: "Setiap orang berhak tahu siapa yang meminta datanya dan untuk apa. Jika dasarnya persetujuan, rinciannya wajib disampaikan, dan perubahannya diberitahukan lebih dulu." },
    step: { en: "Write a plain privacy notice, and show it wherever you collect data.", id: "Susun pemberitahuan privasi yang mudah dipahami, dan tampilkan di setiap tempat data dikumpulkan." },
  },
  consent: {
    question: { en: "If you rely on consent, is it written or recorded, asked for clearly, and can you show it?", id: "Jika dasarnya persetujuan, apakah persetujuan itu tertulis atau terekam, diminta dengan jelas, dan dapat Anda buktikan?" },
    why: { en: "Consent is void if it is not written or recorded, or is buried among other matters. The proof is yours to give.", id: "Persetujuan batal demi hukum jika tidak tertulis atau terekam, atau tersamar di antara hal lain. Andalah yang harus membuktikannya." },
    step: { en: "Ask for consent apart from your terms, and keep who agreed, when, and to which words.", id: "Minta persetujuan terpisah dari syarat layanan, lalu simpan siapa yang setuju, kapan, dan atas teks yang mana." },
  },
  children: {
    question: { en: "If you process children's data, do you get a parent's or guardian's consent?", id: "Jika memproses data anak, apakah Anda mendapat persetujuan orang tua atau walinya?" },
    why: { en: "Children's data needs special handling, and a child's own agreement is not enough.", id: "Data anak harus ditangani secara khusus, dan persetujuan anak itu sendiri tidak cukup." },
    step: { en: "Find where children can reach your service, and add an age check and a parent's consent there.", id: "Cari bagian layanan yang dapat dipakai anak, lalu tambahkan pemeriksaan usia dan persetujuan orang tua." },
  },
  disability: {
    question: { en: "If you process data of people with disabilities, do you communicate in a way that suits them, and get their or their guardian's consent?", id: "Jika memproses data penyandang disabilitas, apakah Anda berkomunikasi dengan cara yang sesuai, dan mendapat persetujuan mereka atau walinya?" },
    why: { en: "Their data needs special handling, in how you explain it as well as in who agrees.", id: "Data mereka harus ditangani secara khusus, baik cara menjelaskannya maupun siapa yang menyetujuinya." },
    step: { en: "Offer your notice and consent form in accessible formats, with a way for a guardian to agree.", id: "Sediakan pemberitahuan dan formulir persetujuan yang aksesibel, beserta cara bagi wali untuk menyetujui." },
  },
  request_channel: {
    question: { en: "Can people send you a request about their data, and is each one recorded?", id: "Apakah subjek data dapat mengajukan permohonan terkait datanya, dan setiap permohonan tercatat?" },
    why: { en: "People use most of their rights by a recorded request, electronic or not. Several time limits run from when you receive it.", id: "Sebagian besar hak subjek data diajukan lewat permohonan tercatat, elektronik maupun tidak. Beberapa tenggat dihitung sejak permohonan Anda terima." },
    step: { en: "Publish one address for requests, give it an owner, and log when each arrives.", id: "Umumkan satu alamat untuk permohonan, tunjuk penanggung jawabnya, dan catat waktu masuknya." },
  },
  access: {
    question: { en: "Can you give someone access to their data, and the history of its processing, within 3×24 hours?", id: "Dapatkah Anda memberi seseorang akses ke datanya, beserta riwayat pemrosesannya, dalam 3×24 jam?" },
    why: { en: "The limit is in hours from when you receive the request, not in working days. They may also have a copy.", id: "Tenggatnya dihitung dalam jam sejak permintaan diterima, bukan hari kerja. Mereka juga berhak atas salinannya." },
    step: { en: "Rehearse one request across all your systems, and automate the slowest part.", id: "Simulasikan satu permintaan di semua sistem Anda, lalu otomatiskan bagian yang paling lambat." },
  },
  correction: {
    question: { en: "Can you correct someone's data within 3×24 hours of being asked, and tell them the result?", id: "Dapatkah Anda memperbaiki data seseorang dalam 3×24 jam sejak diminta, lalu mengabarkan hasilnya?" },
    why: { en: "People may have their data completed, updated or put right, and must hear that it was.", id: "Subjek data berhak melengkapi, memperbarui, dan memperbaiki datanya, serta wajib diberi tahu hasilnya." },
    step: { en: "Let people edit their own details, and make a correction reach every copy.", id: "Izinkan pengguna mengubah datanya sendiri, dan pastikan perbaikan sampai ke semua salinan." },
  },
  withdrawal: {
    question: { en: "If you rely on consent, do you stop processing within 3×24 hours of its withdrawal?", id: "Jika dasarnya persetujuan, apakah pemrosesan berhenti dalam 3×24 jam sejak persetujuan ditarik?" },
    why: { en: "People may take their consent back, and the time runs from when you hear of it.", id: "Persetujuan boleh ditarik kembali, dan tenggatnya berjalan sejak permintaan itu Anda terima." },
    step: { en: "Add a way to withdraw, and connect it to every system and vendor that uses the data.", id: "Sediakan cara menarik persetujuan, dan hubungkan ke semua sistem serta vendor yang memakai datanya." },
  },
  restriction: {
    question: { en: "Can you pause or restrict the use of someone's data within 3×24 hours, and tell them that you have?", id: "Dapatkah Anda menunda atau membatasi pemrosesan data seseorang dalam 3×24 jam, lalu memberitahukannya?" },
    why: { en: "With a few exceptions, people may have processing put on hold, in part or in whole.", id: "Dengan beberapa pengecualian, subjek data berhak meminta pemrosesan ditunda, sebagian atau seluruhnya." },
    step: { en: "Add a hold to a person's record, which your jobs and campaigns respect.", id: "Tambahkan status tunda pada data seseorang, yang dipatuhi proses otomatis dan kampanye Anda." },
  },
  portability: {
    question: { en: "Can you hand someone their data in a common, machine-readable format?", id: "Dapatkah Anda menyerahkan data seseorang dalam format yang lazim dan terbaca oleh sistem?" },
    why: { en: "People may reuse their data, and take it to another controller if the two systems can communicate securely.", id: "Subjek data berhak memakai kembali datanya dan membawanya ke pengendali lain, sepanjang kedua sistem dapat berkomunikasi dengan aman." },
    step: { en: "Build an export of one person's data, as CSV or JSON.", id: "Buat fitur ekspor data per orang, dalam CSV atau JSON." },
  },
  objection: {
    question: { en: "If software alone makes decisions that matter to people, can they object?", id: "Jika keputusan penting tentang seseorang dibuat sepenuhnya secara otomatis, dapatkah ia mengajukan keberatan?" },
    why: { en: "The right covers wholly automated decisions, profiling included, that have a legal or significant effect.", id: "Hak ini mencakup keputusan yang sepenuhnya otomatis, termasuk pemrofilan, yang berakibat hukum atau berdampak signifikan." },
    step: { en: "List such decisions, and name a person who reviews each objection.", id: "Buat daftar keputusan semacam itu, lalu tunjuk orang yang meninjau setiap keberatan." },
  },
};
