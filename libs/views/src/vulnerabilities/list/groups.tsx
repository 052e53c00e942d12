import Chevron from "@mui/icons-material/ChevronRightRounded";
import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import Card from "@mui/material/Card";
import {
  writeFilters,
  type VulnerabilityGroup,
  type VulnerabilityGrouping,
} from "@ronda/contract";
import { SEVERITY_LABELS } from "@ronda/domain";
import {
  PagedList,
  PlainText,
  SeverityTag,
  useFormatNumber,
  useLanguage,
  type ListState,
} from "@ronda/ui";
import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { useGroups } from "../endpoints";
import { Rows, type RowsProps } from "./rows";
import { useListTexts } from "./texts";

type Shared = Pick<RowsProps, "asked" | "empty" | "namesProject">;

interface GroupsProps extends Shared {
  by: VulnerabilityGrouping;
  list: ListState;
}

/** One group is open at a time, and the address says which. */
export function Groups({ by, list, ...shared }: GroupsProps) {
  const { page, limit, sort } = list;
  const say = useListTexts();
  const language = useLanguage();
  const [address, setAddress] = useSearchParams();
  const query = useGroups({
    query: { ...shared.asked, by, page, limit, sort },
  });
  const isOpen = ({ _id }: VulnerabilityGroup) => address.get("group") === _id;

  function toggle(group: VulnerabilityGroup) {
    const next = new URLSearchParams(address);
    if (isOpen(group)) next.delete("group");
    else next.set("group", group._id);
    setAddress(next, { replace: true, preventScrollReset: true });
  }

  function nameOf({ name, severity }: VulnerabilityGroup) {
    if (by === "severity") return SEVERITY_LABELS[severity][language];
    return name ?? say(by === "asset" ? "noAsset" : "noPackage");
  }

  return (
    <PagedList list={list} query={query} empty={shared.empty}>
      {(data) => (
        <Card
          component="ul"
          aria-label={say("groups")}
          sx={{ m: 0, p: 0, listStyle: "none" }}
        >
          {data.group.map((group) => (
            <Box
              component="li"
              key={group._id}
              sx={{ "& + &": { borderTop: 1, borderColor: "divider" } }}
            >
              <GroupButton
                group={group}
                name={nameOf(group)}
                isOpen={isOpen(group)}
                onClick={() => toggle(group)}
              />
              {isOpen(group) && <GroupRows {...shared} id={group._id} />}
            </Box>
          ))}
        </Card>
      )}
    </PagedList>
  );
}

function GroupButton(props: {
  group: VulnerabilityGroup;
  name: string;
  isOpen: boolean;
  onClick: () => void;
}) {
  const { group, name, isOpen } = props;
  const formatNumber = useFormatNumber();

  return (
    <ButtonBase
      aria-expanded={isOpen}
      onClick={props.onClick}
      sx={{
        width: "100%",
        gap: 1.5,
        px: 2,
        py: 1.5,
        typography: "body1",
        fontWeight: 550,
        textAlign: "left",
        "&:hover": { bgcolor: "action.hover" },
        "&.Mui-focusVisible": { outlineOffset: -2 },
      }}
    >
      <Chevron
        fontSize="small"
        color="action"
        sx={{ rotate: isOpen ? "90deg" : undefined }}
      />
      <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
        <PlainText lines={2}>{name}</PlainText>
      </Box>
      <SeverityTag severity={group.severity} />
      <Box component="span" sx={{ minWidth: { sm: 56 }, textAlign: "right" }}>
        {formatNumber(group.count)}
      </Box>
    </ButtonBase>
  );
}

function GroupRows({ id, asked, ...shared }: Shared & { id: string }) {
  const [{ page, limit }, setPaging] = useState({ page: 1, limit: 10 });
  const q = [asked.q, writeFilters({ group: id })].filter(Boolean).join();

  return (
    <Box sx={{ p: { xs: 1, sm: 2 }, bgcolor: "background.subtle" }}>
      <Rows
        {...shared}
        asked={{ ...asked, q }}
        paging={{
          page,
          limit,
          update: (change) => setPaging({ page: 1, limit, ...change }),
        }}
      />
    </Box>
  );
}
