import { HELD_STATUSES, type BookCheck } from "@ronda/domain";
import { sql, type SQL } from "drizzle-orm";
import { WITHDRAWAL_ENTRIES } from "../ledger/entry-links";
import { REWARD_ENTRIES } from "../ledger/ledger.queries";

const POSTED = sql`ledger_entries e join ledger_lines l on l.entry_id = e.id`;

/**
 * Each gives the `name` of every record at fault. Each is one statement, so it
 * sees one moment of the books, and needs no lock.
 */
export const SQL_CHECKS: Record<Exclude<BookCheck, "rewards">, SQL> = {
  entries: sql`
    select distinct e.id::text as name
    from ledger_entries e
    left join ledger_lines l on l.entry_id = e.id
    left join ledger_accounts a on (a.owner_id, a.kind) = (l.owner_id, l.kind)
    group by e.id, a.unit having sum(l.amount) is distinct from 0`,

  balances: sql`
    select kind || ' ' || owner_id as name
    from ledger_lines join ledger_accounts using (owner_id, kind)
    group by owner_id, kind, sign having sign * sum(amount) < 0`,

  arrears: sql`
    select coalesce(f.reference, 'no finding') as name
    from ${POSTED} left join findings f on f.id = e.finding_id
    where l.kind in ('arrears', 'owed')
    group by f.reference
    having sum(l.amount) <> 0 or sum(l.amount) filter (where l.kind = 'owed') < 0`,

  charges: sql`
    with paid as (
      select e.finding_id, l.owner_id,
        sum(l.amount) filter (where l.kind = 'fees') as fee,
        sum(l.amount) filter (where l.kind = 'withheld') as tax,
        -sum(l.amount) filter (where l.kind in ('budget', 'fees')) as by_program,
        sum(l.amount) filter (where l.kind in ('wallet', 'debt', 'withheld')) as to_guardian
      from ${POSTED} where e.kind in ${REWARD_ENTRIES}
      group by e.finding_id, l.owner_id
    )
    select f.reference as name
    from paid join findings f on f.id = finding_id left join reward_rates using (finding_id)
    where coalesce(fee, 0) <> coalesce(round(by_program * fee_rate * 0.0001), 0)
      or coalesce(tax, 0) <> coalesce(round(to_guardian * withholding_rate * 0.0001), 0)
    union
    select t.number
    from top_ups t
    join money_orders o on o.top_up_id = t.id and o.status = 'posted'
    join (${POSTED}) on e.source_id = case o.kind when 'top_up' then t.id else o.id end
    group by t.id
    having coalesce(sum(l.amount) filter (where l.kind = 'vat'), 0) <> div(
      -2 * sum(l.amount) filter (where l.kind = 'bank') * t.vat_rate + 10000 + t.vat_rate,
      2 * (10000 + t.vat_rate)
    )`,

  orders: sql`
    select coalesce(o.reference, p.reference, 'no order') as name
    from (
      select case kind when 'top_up' then top_up_id else id end as id, reference,
        case direction when 'credit' then amount else -amount end as amount
      from money_orders where status = 'posted'
    ) o
    full join (
      select e.source_id as id, max(e.reference) as reference, -sum(l.amount) as amount
      from ${POSTED}
      where e.kind in ('top_up', 'refund', 'adjustment') and l.kind in ('bank', 'adjustments')
      group by e.source_id
    ) p using (id)
    where o.amount is distinct from p.amount`,

  engagements: sql`
    select p.reference as name
    from (
      select program_id, user_id, fee
      from program_members m join programs p on p.id = program_id
      where m.status = 'accepted' and fee > 0 and p.status = 'close' and not is_cancelled
    ) agreed
    full join (
      select e.source_id as program_id, l.owner_id as user_id, sum(l.amount) as fee
      from ${POSTED} where e.kind = 'engagement_fee' and l.kind <> 'services'
      group by e.source_id, l.owner_id
    ) paid using (program_id, user_id)
    join programs p on p.id = program_id
    join users u on u.id = user_id
    where agreed.fee is distinct from paid.fee and not u.is_deleted
    union
    select p.reference
    from quotes q
    join programs p on p.id = q.program_id
    join (${POSTED}) on e.source_id in (
      select q.invoice_id union all select id from money_orders where top_up_id = q.invoice_id
    )
    group by p.id, q.amount
    having coalesce(sum(l.amount) filter (where l.kind = 'services'), 0) <> least(
      coalesce(sum(l.amount) filter (where l.kind in ('services', 'funds')), 0),
      case when p.is_cancelled then 0 else q.amount end
    )`,

  withdrawals: sql`
    select coalesce(w.reference, p.reference, 'no withdrawal') as name
    from withdrawals w
    full join (
      select e.source_id as id, max(e.reference) as reference,
        sum(l.amount) filter (where l.kind = 'withdrawing' and e.kind = 'withdrawal') as asked,
        sum(l.amount) filter (where l.kind = 'withdrawing') as held,
        coalesce(sum(l.amount) filter (where l.kind = 'bank'), 0) as paid
      from ${POSTED}
      where e.kind in ${WITHDRAWAL_ENTRIES} or l.kind = 'withdrawing'
      group by e.source_id
    ) p using (id)
    where (p.asked, p.held, p.paid) is distinct from (
      w.amount,
      case when w.status in ${[...HELD_STATUSES]} then w.amount else 0 end,
      case when w.status = 'paid' then w.amount else 0 end
    )`,

  batches: sql`
    select b.number as name
    from payout_batches b left join withdrawals w on w.batch_id = b.id
    group by b.id
    having (count(w.id), sum(w.amount)) is distinct from (b.count, b.total)`,
};
