import Wallet from "@mui/icons-material/AccountBalanceWalletOutlined";
import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      path: "/dg/wallet",
      roles: ["guardian"],
      page: () => import("./wallet-page").then((m) => m.WalletPage),
    },
  ],
  menu: [
    {
      path: "/dg/wallet",
      title: { en: "Wallet", id: "Dompet" },
      icon: Wallet,
      order: 40,
    },
  ],
};
