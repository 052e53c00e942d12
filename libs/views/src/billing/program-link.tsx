import Link from "@mui/material/Link";
import { useCan, useUser } from "@ronda/auth";
import type { Named } from "@ronda/contract";
import { audienceOf, programPath } from "@ronda/domain";
import { PlainText } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";

interface ProgramLinkProps {
  program: Named;
  isAssessment?: boolean;
}

/** A program's name, which is a link for those who may read programs. */
export function ProgramLink({ program, isAssessment }: ProgramLinkProps) {
  const type = isAssessment ? "cpp" : "bbp";
  const audience = audienceOf(useUser().role);
  const can = useCan();
  const name = <PlainText>{program.name}</PlainText>;
  if (!can("program:read")) return name;

  return (
    <Link
      component={RouterLink}
      to={programPath(audience, { _id: program._id, type })}
    >
      {name}
    </Link>
  );
}
