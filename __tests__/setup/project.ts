import { parse, stringify } from 'yaml';
import { COPY } from '../../src/setup/action-source.ts';
import { describeSetup } from '../../src/setup/messages.ts';
import { surveyProject } from '../../src/setup/survey.ts';
import { runWorkflow } from '../../src/setup/templates.ts';

export const CI = '.github/workflows/ci.yml';

export const NODE_PROJECT = {
  'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
  'test/a.test.js': "require('node:test')('passes', () => {});\n",
};

/** The least that makes a suite, for each language or build tool. */
export const PROJECTS = {
  node: NODE_PROJECT,
  python: { 'test_a.py': 'def test_a(): pass' },
  go: { 'api/go.mod': 'module a\n\ngo 1.13\n', 'api/a_test.go': 'package a\nfunc TestA(t *testing.T) {}' },
  rust: { 'Cargo.toml': '[package]\nname = "a"', 'src/lib.rs': '#[test]\nfn a() {}' },
  ruby: { Gemfile: "gem 'rspec'\n", 'spec/a_spec.rb': '' },
  php: { 'phpunit.xml': '<phpunit/>', 'tests/ATest.php': '' },
  maven: { 'pom.xml': '<project/>', 'src/test/java/ATest.java': '' },
  gradle: { 'build.gradle': '', 'src/test/java/ATest.java': '' },
};

/** Writes an expression, which a template literal cannot hold. */
export const x = (expression) => `\${{ ${expression} }}`;

export function workflow(job, more = {}) {
  return stringify({ on: ['pull_request'], jobs: { test: { 'runs-on': 'ubuntu-latest', ...job } }, ...more });
}

/** A workflow that tests with the runner's own Node, so that ours gets no setup. */
export const PLAIN_CI = { [CI]: workflow({ steps: [{ run: 'npm test' }] }) };

/** What `init` makes of a project with these files. `steps` are those that it adds for the project. */
export async function surveyed(files) {
  const tree = { paths: Object.keys(files).sort(), has: (name) => name in files, text: async (name) => files[name] };
  const survey = await surveyProject(tree);
  const text = runWorkflow(COPY, survey.setup);
  const job = parse(text).jobs.evidence;
  return { survey, text, job, steps: job.steps.slice(3, -2), said: describeSetup(survey).join('\n') };
}
