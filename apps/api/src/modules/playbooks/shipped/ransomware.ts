import type { PlaybookContent } from "../playbooks.table";

export const RANSOMWARE: PlaybookContent = {
  name: { en: "Ransomware", id: "Ransomware" },
  description: {
    en: "Files are being encrypted, or a ransom is demanded.",
    id: "Berkas dienkripsi, atau ada tuntutan tebusan.",
  },
  tasks: [
    {
      phase: "triage",
      title: {
        en: "List the affected systems",
        id: "Petakan sistem yang terdampak",
      },
      guidance: {
        en: "Look for ransom notes and renamed files on servers, laptops, shares and hypervisors. Add each host as an entity.",
        id: "Cari pesan tebusan dan berkas yang berganti nama di server, laptop, folder bersama, dan hypervisor. Tambahkan setiap host sebagai entitas.",
      },
    },
    {
      phase: "triage",
      title: {
        en: "Move the team to a separate channel",
        id: "Pindahkan koordinasi tim ke saluran terpisah",
      },
      guidance: {
        en: "Assume that the attacker reads company mail and chat. Use phones, or accounts that do not depend on your directory.",
        id: "Anggap penyerang bisa membaca email dan obrolan kantor. Pakai telepon, atau akun yang tidak bergantung pada direktori perusahaan.",
      },
    },
    {
      phase: "triage",
      title: { en: "Identify the ransomware", id: "Kenali jenis ransomware" },
      guidance: {
        en: "Keep the note and a few encrypted files as evidence. Their wording and extension often name the family, and some families have a free decryptor.",
        id: "Simpan pesan tebusan dan beberapa berkas terenkripsi sebagai bukti. Isi pesan dan ekstensinya sering menunjukkan jenisnya, dan sebagian jenis punya dekriptor gratis.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Cut affected systems off from the network",
        id: "Putuskan sistem terdampak dari jaringan",
      },
      guidance: {
        en: "Unplug the cable or isolate the segment, but leave them on: memory may hold keys and traces. Power off only what you cannot disconnect.",
        id: "Cabut kabel atau isolasi segmennya, tetapi biarkan tetap menyala: memori bisa menyimpan kunci dan jejak. Matikan hanya yang tidak bisa diputus.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Put the backups out of reach",
        id: "Amankan cadangan data",
      },
      guidance: {
        en: "Take them offline and pause replication and rotation, so that encrypted copies do not replace good ones.",
        id: "Lepaskan dari jaringan, lalu hentikan sementara replikasi dan rotasi agar salinan yang baik tidak tertimpa salinan terenkripsi.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Disable the accounts and remote access in use",
        id: "Nonaktifkan akun dan akses jarak jauh yang dipakai penyerang",
      },
      guidance: {
        en: "Start with administrators, the VPN and remote desktop. End their open sessions as well.",
        id: "Dahulukan akun administrator, VPN, dan remote desktop. Akhiri juga sesi yang masih aktif.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Preserve memory, disks and logs",
        id: "Amankan salinan memori, disk, dan log",
      },
      guidance: {
        en: "Image a few affected systems before anyone rebuilds them. Export firewall, VPN and directory logs before they roll over.",
        id: "Buat citra beberapa sistem terdampak sebelum dibangun ulang. Ekspor log firewall, VPN, dan direktori sebelum tertimpa.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Check whether personal data was taken or lost",
        id: "Periksa apakah ada data pribadi yang dicuri atau hilang",
      },
      guidance: {
        en: "Look for large uploads and archives in the days before. If it was, record it on the breach tab at once: the notices are due in 3×24 hours.",
        id: "Cari unggahan besar dan berkas arsip pada hari-hari sebelumnya. Jika ada, segera catat di tab kebocoran: pemberitahuan wajib dikirim dalam 3×24 jam.",
      },
    },
    {
      phase: "containment",
      title: {
        en: "Brief management, counsel and the insurer",
        id: "Laporkan kepada manajemen, penasihat hukum, dan asuransi",
      },
      guidance: {
        en: "Agree who reports to the police, BSSN and your regulator. Nobody answers the attacker alone, and paying guarantees nothing.",
        id: "Sepakati siapa yang melapor ke polisi, BSSN, dan regulator Anda. Jangan ada yang membalas penyerang sendirian; membayar tidak menjamin apa pun.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Find and close the way in",
        id: "Temukan dan tutup jalan masuknya",
      },
      guidance: {
        en: "Trace back to the first foothold, often an unpatched gateway, a stolen password or an attachment. Remove the tasks, accounts and remote tools left behind.",
        id: "Telusuri titik masuk pertama, biasanya gateway yang belum ditambal, kata sandi curian, atau lampiran email. Hapus tugas terjadwal, akun, dan alat kendali jarak jauh yang ditinggalkan.",
      },
    },
    {
      phase: "eradication",
      title: {
        en: "Replace every privileged credential",
        id: "Ganti semua kredensial berhak istimewa",
      },
      guidance: {
        en: "Include service accounts and keys. In Active Directory, reset krbtgt twice, at least ten hours apart.",
        id: "Termasuk akun layanan dan kunci akses. Di Active Directory, reset krbtgt dua kali dengan jeda minimal sepuluh jam.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Rebuild, and restore from a clean backup",
        id: "Bangun ulang, lalu pulihkan dari cadangan yang bersih",
      },
      guidance: {
        en: "Use fresh images on a separate network, most critical services first. Scan each backup: the intrusion is older than the encryption.",
        id: "Pakai citra baru di jaringan terpisah, mulai dari layanan terpenting. Pindai setiap cadangan: penyusupan terjadi lebih dulu daripada enkripsi.",
      },
    },
    {
      phase: "recovery",
      title: {
        en: "Reconnect in stages, and watch for a return",
        id: "Sambungkan kembali bertahap sambil memantau",
      },
      guidance: {
        en: "Have each service's owner confirm that it works. Alert on the attacker's addresses, tools and accounts.",
        id: "Minta pemilik tiap layanan memastikan layanannya berjalan. Pasang peringatan untuk alamat, alat, dan akun yang dipakai penyerang.",
      },
    },
    {
      phase: "recovery",
      title: { en: "Hold a review", id: "Adakan evaluasi" },
      guidance: {
        en: "Write down the root cause, how long restoring took, and each fix with an owner and a date.",
        id: "Catat akar masalah, lama pemulihan, serta setiap perbaikan beserta penanggung jawab dan tenggatnya.",
      },
    },
  ],
};
