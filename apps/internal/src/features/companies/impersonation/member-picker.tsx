import ArrowBack from "@mui/icons-material/ArrowBackRounded";
import Button from "@mui/material/Button";
import { DialogTable, useDialogPaging } from "@ronda/ui";
import { useMembers } from "../endpoints";
import { useMemberColumns } from "../use-member-columns";
import { ImpersonateButton } from "./impersonate-button";
import { useTexts } from "./texts";

export interface ChosenCompany {
  _id: string;
  name: string;
}

interface MemberPickerProps {
  company: ChosenCompany;
  onBack: () => void;
  onClose: () => void;
}

export function MemberPicker({ company, onBack, onClose }: MemberPickerProps) {
  const t = useTexts();
  const { name, role, actions } = useMemberColumns();
  const paging = useDialogPaging();
  const { limit, offset } = paging;

  return (
    <DialogTable
      title={t("pickMember", { name: company.name })}
      paging={paging}
      query={useMembers({
        params: { id: company._id },
        query: { limit, offset },
      })}
      rows={(data) => data.member}
      columns={[
        name,
        role,
        { ...actions, cell: (row) => <ImpersonateButton member={row} /> },
      ]}
      empty={{ title: t("noMember") }}
      onClose={onClose}
    >
      <Button size="small" startIcon={<ArrowBack />} onClick={onBack}>
        {t("back")}
      </Button>
    </DialogTable>
  );
}
