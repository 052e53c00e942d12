/** On how an organisation keeps, guards and shares data. */
// prettier-ignore
export const ORGANISATION_QUESTIONS = {
  records: {
    question: { en: "Do you keep a record of all your processing of personal data?", id: "Apakah Anda merekam seluruh kegiatan pemrosesan data pribadi?" },
    why: { en: "The record is a duty in itself, and most other duties are hard to meet without it.", id: "Perekaman adalah kewajiban tersendiri, dan kewajiban lain sulit dipenuhi tanpanya." },
    step: { en: "Start a register: which data, whose, why, where it is kept, who gets it, and for how long.", id: "Mulai susun daftar: data apa, milik siapa, untuk apa, di mana disimpan, siapa penerimanya, dan berapa lama." },
  },
  accuracy: {
    question: { en: "Do you verify that the data you hold is accurate, complete and consistent?", id: "Apakah Anda memverifikasi bahwa data yang disimpan akurat, lengkap, dan konsisten?" },
    why: { en: "The law asks you to verify it, not only to wait for a complaint.", id: "Undang-undang mewajibkan verifikasi, bukan sekadar menunggu keluhan." },
    step: { en: "Check data as it comes in, and compare your systems' copies on a schedule.", id: "Validasi data saat diterima, dan cocokkan salinannya antarsistem secara berkala." },
  },
  impact: {
    question: { en: "If any of your processing is high-risk, have you assessed its impact on people?", id: "Jika ada pemrosesan berisiko tinggi, sudahkah Anda menilai dampaknya bagi subjek data?" },
    why: { en: "High risk includes specific data (such as health, biometric, financial or children's data), large scale, significant automated decisions, systematic scoring or monitoring, combining data sets, new technology, and limits on people's rights.", id: "Risiko tinggi meliputi data spesifik (misalnya kesehatan, biometrik, keuangan, atau data anak), skala besar, keputusan otomatis yang signifikan, penskoran atau pemantauan sistematis, penggabungan data, teknologi baru, dan pembatasan hak subjek data." },
    step: { en: "Screen each activity for high risk. For those that have it, write down the risks and how you reduce them.", id: "Saring kegiatan mana yang berisiko tinggi, lalu tuliskan risikonya dan cara Anda menguranginya." },
  },
  officer: {
    question: { en: "If you must have a data protection officer, have you appointed one?", id: "Jika Anda wajib memiliki petugas pelindungan data pribadi, sudahkah ia ditunjuk?" },
    why: { en: "You must if you process for a public service, or if your core work needs regular, systematic monitoring on a large scale, or is large-scale processing of specific or criminal data. Since Constitutional Court Decision 151/PUU-XXII/2024, any one of these is enough.", id: "Petugas wajib ada jika pemrosesan ditujukan untuk pelayanan publik, atau kegiatan inti Anda memerlukan pemantauan teratur dan sistematis berskala besar, atau berupa pemrosesan data spesifik atau data pidana berskala besar. Sejak Putusan MK 151/PUU-XXII/2024, satu syarat saja sudah cukup." },
    step: { en: "Appoint someone who knows the law and its practice, from inside or outside your organisation.", id: "Tunjuk orang yang menguasai hukum dan praktik pelindungan data, dari dalam atau luar organisasi." },
  },
  safeguards: {
    question: { en: "Is personal data protected by technical and operational measures that match its risk?", id: "Apakah data pribadi dilindungi dengan langkah teknis dan operasional yang sepadan dengan risikonya?" },
    why: { en: "You must both put measures in place and set their level by the data's nature and risk.", id: "Anda wajib menerapkan pengamanan, dan menentukan tingkatnya menurut sifat serta risiko data." },
    step: { en: "Class your data by risk, set encryption, backups and patching for each class, and have them tested.", id: "Kelompokkan data menurut risikonya, tetapkan enkripsi, pencadangan, dan penambalan untuk tiap kelompok, lalu ujilah." },
  },
  confidentiality: {
    question: { en: "Can only those who need personal data reach it?", id: "Apakah data pribadi hanya dapat diakses oleh pihak yang memerlukannya?" },
    why: { en: "You must keep it confidential, and prevent unauthorised access with a reliable, secure system.", id: "Anda wajib menjaga kerahasiaannya, dan mencegah akses tidak sah dengan sistem yang andal dan aman." },
    step: { en: "Review who has access, remove what is not needed, and require two-factor sign-in.", id: "Tinjau siapa saja yang punya akses, cabut yang tidak perlu, dan wajibkan verifikasi dua langkah." },
  },
  breach_notice: {
    question: { en: "After a breach, could you notify the people affected and the authority, in writing, within 3×24 hours?", id: "Saat terjadi kebocoran, sanggupkah Anda memberi tahu subjek data dan lembaga pengawas secara tertulis dalam 3×24 jam?" },
    why: { en: "Both must be told, and in some cases the public too. Three days is too short to invent a process.", id: "Keduanya wajib diberi tahu, dan dalam hal tertentu juga masyarakat. Tiga hari terlalu singkat untuk menyusun prosedur dari nol." },
    step: { en: "Write a response plan with named people and draft notices, and rehearse it.", id: "Susun rencana tanggap insiden berisi penanggung jawab dan draf pemberitahuan, lalu simulasikan." },
  },
  breach_facts: {
    question: { en: "Could you work out which data a breach exposed, when, and how?", id: "Dapatkah Anda memastikan data apa yang bocor, kapan, dan bagaimana?" },
    why: { en: "A notice must say all three, and what you are doing to handle it and recover.", id: "Pemberitahuan harus memuat ketiganya, beserta upaya penanganan dan pemulihan Anda." },
    step: { en: "Log access to personal data, keep the logs apart, and alert on unusual use.", id: "Catat akses ke data pribadi, simpan lognya terpisah, dan pasang peringatan untuk pemakaian yang janggal." },
  },
  retention: {
    question: { en: "Does each kind of data have a retention period, after which you stop processing it?", id: "Apakah setiap jenis data punya masa retensi, dan pemrosesannya berakhir setelah masa itu?" },
    why: { en: "Processing must end when the period is over, its purpose is met, or the person asks.", id: "Pemrosesan wajib diakhiri saat masa retensi habis, tujuannya tercapai, atau subjek data memintanya." },
    step: { en: "Write a retention schedule, and have your systems follow it by themselves.", id: "Susun jadwal retensi, dan atur agar sistem Anda menjalankannya secara otomatis." },
  },
  erasure: {
    question: { en: "Do you erase or destroy data when it is no longer needed, or when the person asks?", id: "Apakah Anda menghapus atau memusnahkan data saat tidak lagi diperlukan, atau saat subjek data memintanya?" },
    why: { en: "Erasure is also due when consent is withdrawn, or the data was obtained or used unlawfully. Destruction is due when its retention period ends, if the retention schedule says so.", id: "Data juga wajib dihapus jika persetujuan ditarik, atau jika diperoleh atau diproses secara melawan hukum. Data wajib dimusnahkan saat masa retensinya habis, jika jadwal retensi menetapkannya." },
    step: { en: "Write an erasure procedure that covers backups, paper and vendors' copies.", id: "Susun prosedur penghapusan yang mencakup cadangan, dokumen kertas, dan salinan di vendor." },
  },
  erasure_notice: {
    question: { en: "Do you tell people when their data has been erased or destroyed?", id: "Apakah Anda memberi tahu subjek data saat datanya dihapus atau dimusnahkan?" },
    why: { en: "Telling them is a duty of its own, apart from the erasure.", id: "Pemberitahuan ini adalah kewajiban tersendiri, di samping penghapusannya." },
    step: { en: "Make a notice part of your erasure procedure, before the contact details go.", id: "Masukkan pemberitahuan ke prosedur penghapusan, sebelum data kontaknya ikut terhapus." },
  },
  processors: {
    question: { en: "If vendors process data for you, do they act only on your instructions, and do you oversee them?", id: "Jika vendor memproses data untuk Anda, apakah mereka hanya bekerja atas perintah Anda, dan Anda awasi?" },
    why: { en: "You answer for what they do on your instructions. They need your written approval to bring in another processor.", id: "Pemrosesan atas perintah Anda tetap menjadi tanggung jawab Anda. Mereka perlu persetujuan tertulis Anda untuk melibatkan prosesor lain." },
    step: { en: "Put your instructions, approval of subcontractors and a right to audit in each vendor's contract.", id: "Cantumkan perintah pemrosesan, persetujuan subkontraktor, dan hak audit dalam kontrak setiap vendor." },
  },
  joint_control: {
    question: { en: "If you decide on processing together with another organisation, do you have an agreement and a shared contact?", id: "Jika pemrosesan ditentukan bersama organisasi lain, apakah ada perjanjian dan narahubung bersama?" },
    why: { en: "Joint controllers need agreed roles and responsibilities, related purposes, and a contact whom they appoint together.", id: "Pengendali bersama harus menyepakati peran dan tanggung jawab, punya tujuan yang berkaitan, dan menunjuk narahubung bersama." },
    step: { en: "Sign an agreement that says who does what, and name the contact in it.", id: "Buat perjanjian tentang pembagian peran, dan sebutkan narahubungnya." },
  },
  transfers: {
    question: { en: "If data leaves Indonesia, as to a cloud service abroad, have you made sure that it stays protected?", id: "Jika data dikirim ke luar Indonesia, misalnya ke layanan cloud, sudahkah Anda memastikan data itu tetap terlindungi?" },
    why: { en: "The recipient's country must protect it at least as well. Failing that you need adequate, binding safeguards, and failing those, the person's consent.", id: "Negara penerima harus punya pelindungan yang setara atau lebih tinggi. Jika tidak, perlu pelindungan yang memadai dan mengikat. Jika itu pun tidak ada, perlu persetujuan subjek data." },
    step: { en: "List where your data goes, and record which of the three grounds covers each transfer.", id: "Petakan negara tujuan data Anda, lalu catat dasar yang dipakai untuk setiap transfer." },
  },
  restructuring: {
    question: { en: "If a merger, consolidation, split, takeover or winding-up is ahead, will you tell people that their data moves, both before and after it?", id: "Jika akan ada penggabungan, peleburan, pemisahan, pengambilalihan, atau pembubaran, apakah pengalihan data akan diberitahukan kepada subjek data sebelum dan sesudahnya?" },
    why: { en: "A legal entity owes both notices. On winding up, it must also say whether the data is kept, transferred, erased or destroyed.", id: "Badan hukum wajib menyampaikan kedua pemberitahuan itu. Saat bubar, penyimpanan, transfer, penghapusan, atau pemusnahan datanya juga wajib diberitahukan." },
    step: { en: "Add both notices to the deal's timetable.", id: "Masukkan kedua pemberitahuan itu ke jadwal aksi korporasi." },
  },
};
