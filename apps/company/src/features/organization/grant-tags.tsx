import Box from "@mui/material/Box";
import { GRANTABLE, grantLabel, nameOfGrant, type Grant } from "@ronda/domain";
import { Tag, useLanguage } from "@ronda/ui";

/** What a role may do, in the editor's order. Administration stands out. */
export function GrantTags({ grants }: { grants: Grant[] }) {
  const language = useLanguage();
  const names = grants.map(nameOfGrant);
  if (names.length === 0) return null;

  return (
    <Box
      component="ul"
      sx={{
        display: "flex",
        flexWrap: "wrap",
        gap: 0.75,
        m: 0,
        p: 0,
        listStyle: "none",
        "& > li > span": {
          height: "auto",
          py: 0.375,
          lineHeight: "16px",
          whiteSpace: "normal",
        },
      }}
    >
      {GRANTABLE.filter((name) => names.includes(name)).map((name) => (
        <li key={name}>
          <Tag tone={name.startsWith("sysconfig:") ? "warning" : "neutral"}>
            {grantLabel(name)[language]}
          </Tag>
        </li>
      ))}
    </Box>
  );
}
