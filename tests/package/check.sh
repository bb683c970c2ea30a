#!/usr/bin/env bash
# Installs the packed package outside the checkout, and uses its command and its library as a user would.
set -euo pipefail
checkout="$(cd "$(dirname "$0")/../.." && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

# Packing builds afresh, so it is done in a copy, where other tests do not lose their files.
mkdir "$scratch/copy"
tar -C "$checkout" -c --exclude=./.git --exclude=./node_modules --exclude=dist . | tar -C "$scratch/copy" -x
ln -s "$checkout/node_modules" "$scratch/copy"
cd "$scratch/copy"
mkdir -p dist && touch dist/stale.js
npm pack --silent --pack-destination "$scratch"

cd "$scratch"
echo '{ "private": true, "type": "module" }' > package.json
npm install --no-audit --no-fund ./holmgang-*.tgz
if [ -e node_modules/holmgang/dist/stale.js ]; then
  echo "A stale file in dist/ was packed." >&2
  exit 1
fi

node_modules/.bin/holmgang tournament --scenarios open-field --games 2 --json > tournament.json
node -e '
  const { games, scheduled, standings } = require("./tournament.json");
  assert.ok(standings.length >= 6, "the shipped warbands are missing");
  assert.equal(games, scheduled);
'

node_modules/.bin/holmgang play --port 0 --no-open > board.txt &
server=$!
for _ in $(seq 100); do grep -q http board.txt && break; sleep 0.1; done
node -e '
  fetch(process.argv[1]).then(async (answer) => assert.match(await answer.text(), /assets\/index-.*\.js/));
' "$(grep -o 'http.*' board.txt)" || { kill "$server"; exit 1; }
kill "$server"

# The program is the example in the docs, so that the example cannot go stale.
sed -n '/^```ts$/,/^```$/p' node_modules/holmgang/docs/commands.md | grep -v '^```' > example.ts
"$checkout/node_modules/.bin/tsc" --strict --target es2023 --module nodenext example.ts
node example.js | tee example.txt
grep -q '^Jarl and bondi scored 0\.' example.txt
grep -Eq '^scripted -?[0-9]+$' example.txt

sed -n '/^```ts$/,/^```$/p' node_modules/holmgang/docs/bots.md | grep -v '^```' > bot.ts
"$checkout/node_modules/.bin/tsc" --strict --target es2023 --module nodenext bot.ts
node_modules/.bin/holmgang match --agents bot.js node_modules/holmgang/examples/bot.mjs --games 2 --json | grep -q '"forfeits": 0'

echo "The package works."
