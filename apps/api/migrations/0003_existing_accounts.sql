-- Brings accounts made before registration and teams existed up to date.

-- None came by registration, so none is a claim that awaits verifying.
UPDATE users SET is_email_verified = true;
--> statement-breakpoint
UPDATE company_roles SET built_in = 'owner' WHERE name = 'Owner';
--> statement-breakpoint
INSERT INTO company_roles (company_id, built_in, name, grants)
SELECT id, built_in, initcap(built_in), '[]'
FROM companies, unnest(ARRAY['manager', 'viewer']) AS built_in;
--> statement-breakpoint
UPDATE notifications
SET message = message || jsonb_build_object('authorId', users.id)
FROM finding_events JOIN users ON users.id = finding_events.author_id
WHERE finding_events.finding_id = notifications.finding_id
	AND users.full_name = message ->> 'author';
