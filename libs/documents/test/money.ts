export const TOP_UP = {
  number: "INV-2026-00012",
  status: "requested",
  purpose: "funds",
  program: { name: "Toko Nusa Bug Bounty" },
  amount: 50_000_000,
  vat_rate: 11,
  vat: 5_500_000,
  total: 55_500_000,
  seller: {
    legal_name: "PT Ronda Malam Indonesia",
    npwp: "012345678901000",
    address: "Jl. Contoh No. 1\nJakarta Selatan 12190",
  },
  buyer: {
    legal_name: "PT Toko Nusa",
    npwp: "0987654321098000",
    address: "Jl. Percobaan No. 22\nBandung 40115",
  },
  transfer_instructions: "Bank Contoh\n0012345678\nPT Ronda Malam Indonesia",
  // Already the next day in Jakarta.
  created_at: "2026-08-31T17:30:00.000Z",
  due_at: "2026-09-14T17:30:00.000Z",
  payment: null,
};

export const PAYMENT = {
  amount: 44_400_000,
  credited: 40_000_000,
  transfer_reference: "000123",
  at: "2026-09-03T02:00:00.000Z",
};

export const COMPANY_STATEMENT = {
  company: { name: "Toko Nusa" },
  from: "2026-07-01",
  to: "2026-09-30",
  opening: 10_000_000,
  top_ups: 50_000_000,
  rewards: -20_000_000,
  bonuses: -1_000_000,
  fees: -2_100_000,
  refunds: -5_000_000,
  adjustments: 250_000,
  closing: 32_150_000,
  owed: 3_000_000,
};

const QUIET = {
  rewards: 0,
  bonuses: 0,
  engagement_fees: 0,
  withheld: 0,
  adjustments: 0,
  paid_out: 0,
};
const MARCH = { rewards: 12_000_000, bonuses: 500_000, withheld: -312_500 };
const DECEMBER = {
  engagement_fees: 3_000_000,
  adjustments: 75_000,
  paid_out: -9_000_000,
};

export const YEARLY_STATEMENT = {
  year: 2026,
  name: "Sari Wulandari",
  username: "sari",
  issuer: "PT Ronda Malam Indonesia",
  opening: 1_000_000,
  ...MARCH,
  ...DECEMBER,
  closing: 7_262_500,
  owed: 2_000_000,
  months: Array(12)
    .fill(QUIET)
    .with(2, { ...QUIET, ...MARCH })
    .with(11, { ...QUIET, ...DECEMBER }),
};
