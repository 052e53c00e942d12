import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import { writeFilters } from "@ronda/contract";
import { programPath } from "@ronda/domain";
import { CompanyLogo, QueryState, RowTitle, Section } from "@ronda/ui";
import { useProgramRows, ViewAll } from "@ronda/views";
import { useTexts } from "./texts";

export function InvitationsCard() {
  const t = useTexts();
  const query = useProgramRows({
    query: { q: writeFilters({ membership: "invited" }), limit: 5 },
  });

  return (
    <Section
      title={t("invitations")}
      actions={<ViewAll to="/dg/program/invited" title={t("invitations")} />}
    >
      <QueryState
        inline
        query={query}
        skeleton={<Skeleton variant="rounded" height={48} />}
      >
        {({ bugbountyprogram: programs }) =>
          programs.length === 0 ? (
            <Typography variant="body2" color="textSecondary">
              {t("noInvitations")}
            </Typography>
          ) : (
            programs.map((program) => (
              <Box
                key={program._id}
                sx={{
                  position: "relative",
                  mx: -1,
                  p: 1,
                  borderRadius: 1,
                  "&:hover": { bgcolor: "action.hover" },
                }}
              >
                <RowTitle
                  title={program.name}
                  caption={program.company_name}
                  to={programPath("guardian", program)}
                  picture={
                    <CompanyLogo
                      name={program.company_name}
                      src={program.logo}
                    />
                  }
                />
              </Box>
            ))
          )
        }
      </QueryState>
    </Section>
  );
}
