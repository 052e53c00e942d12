import type { Feature } from "@ronda/views";
import { BalanceCard } from "./balance-card";

export const feature: Feature = { routes: [], SidebarFooter: BalanceCard };
