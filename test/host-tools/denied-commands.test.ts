import { terminalTool } from 'monty-code-mode-tools';
import { expect, it } from 'vitest';
import { call } from './support/helpers.ts';

// The id is asked for after the check and before any process starts, so nothing here is ever run.
const conversationId = () => {
  throw new Error('allowed');
};
const verdict = (command, options = {}) =>
  call(terminalTool({ conversationId, ...options }), { command }).catch(({ message }) => message);

it.each(
  String.raw`rm a
/bin/rm a
\rm a
r"m" a
$'\x72m' a
A=1 >log rm a
ls | rm a
true && { false || rm a; } &
! time rm a
echo $(rm a)
echo "x $(echo $(rm a))"
x=$(rm a)
echo > $(rm a)
echo $((1 + $(rm a)))
diff <(rm a) b
[[ -n $(rm a) ]]
for f in *; do if true; then rm "$f"; fi; done
case a in a) rm a;; esac
f() { rm a; }
bash -c 'rm a'
bash -euo pipefail -c "sh -xc 'rm a'"
sh -c "rm $file"
bash <<< 'rm a'
echo 'rm a' | sh
eval "rm a"
trap 'rm a' EXIT
nice rm a
nice -n 5 nohup timeout -s KILL 5 rm a
env -i -u B A=1 rm a
env -S 'rm a'
command rm a
exec rm a
busybox rm a
ls | xargs -0n1 -I {} rm {}
xargs -n 1 sh -c 'rm "$0"'
find . -exec echo {} \; -exec rm {} +
flock lock -c 'rm a'
watch -n 1 'ls; rm a'`
    .split('\n')
    .concat(
      'echo `rm a`',
      'sh <<EOF\nrm a\nEOF',
      'cat <<EOF\n$(rm a)\nEOF',
      'ls\r\nrm\r\n',
      'r\\\nm a',
      'rm a\nif',
    ),
)('refuses %j', async (command) => {
  expect(await verdict(command)).toBe('This terminal refuses rm. Nothing was run.');
});

it.each(
  `man ssh
echo rm -rf a
grep -r curl .
git rm a
which sudo
command -v curl
echo '$(rm a)'
ls # rm a
rm=1
cat rm > ssh
for rm in curl ssh; do echo $rm; done
case $a in rm) ;; esac
nice man ssh
timeout 5 grep rm a
env -u rm ls
xargs -I rm echo rm
find . -name rm -exec echo rm {} +
bash -c 'man ssh' rm
bash script.sh rm
echo rm | bash script.sh
constructor rm
rmate a`
    .split('\n')
    .concat("cat <<'EOF'\nrm a\n$(rm a)\nEOF"),
)('allows %j', async (command) => {
  expect(await verdict(command)).toBe('allowed');
});

it('names every refused command', async () => {
  expect(await verdict('sudo curl a | ssh b; mkfs.ext4 c')).toContain('mkfs, sudo, curl, ssh');
});

it('takes a list of your own', async () => {
  expect(await verdict('rm a; git push', { deny: ['git'] })).toContain('refuses git.');
  expect(await verdict('rm a', { deny: [] })).toBe('allowed');
});

it('refuses what nests too deep to check', async () => {
  expect(await verdict(`${'eval '.repeat(100)}ls`)).toContain('more than 32 deep');
});
