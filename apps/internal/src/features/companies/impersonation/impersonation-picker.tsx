import Button from "@mui/material/Button";
import {
  CompanyLogo,
  DialogTable,
  RowTitle,
  SearchField,
  useDialogPaging,
} from "@ronda/ui";
import { useState } from "react";
import { useImpersonable } from "../endpoints";
import { MemberPicker, type ChosenCompany } from "./member-picker";
import { useTexts } from "./texts";

/** A company, then one of its members, then a reason. */
export function ImpersonationPicker({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const [company, choose] = useState<ChosenCompany>();
  const [search, setSearch] = useState("");
  const paging = useDialogPaging();
  const { limit, offset } = paging;
  const companies = useImpersonable({ query: { limit, offset, search } });

  if (company) {
    return (
      <MemberPicker
        company={company}
        onBack={() => choose(undefined)}
        onClose={onClose}
      />
    );
  }
  return (
    <DialogTable
      title={t("pickCompany")}
      paging={paging}
      query={companies}
      rows={(data) => data.rows}
      empty={{ title: t("noCompany"), description: t("noCompanyHint") }}
      onClose={onClose}
      columns={[
        {
          id: "name",
          header: t("company"),
          cell: ({ name, image_url }) => (
            <RowTitle
              title={name}
              picture={<CompanyLogo name={name} src={image_url} />}
            />
          ),
        },
        {
          id: "action",
          header: t("action"),
          align: "right",
          onCard: "bare",
          cell: (row) => (
            <Button
              size="small"
              variant="outlined"
              aria-label={t("chooseNamed", { name: row.name })}
              onClick={() => choose(row)}
            >
              {t("choose")}
            </Button>
          ),
        },
      ]}
    >
      <SearchField
        label={t("search")}
        value={search}
        onChange={(text) => {
          setSearch(text);
          paging.update({ page: 1 });
        }}
      />
    </DialogTable>
  );
}
