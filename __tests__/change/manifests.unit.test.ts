import { expect, test } from 'vitest';
import { compareManifest } from '../../src/change/manifests.ts';

const POM = `<?xml version="1.0"?>
<project xmlns="urn:pom"><version>1.0</version>
  <properties><junit.version>5.1</junit.version></properties>
  <dependencies><dependency><artifactId>left</artifactId></dependency></dependencies>
  <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.0</version>
    <configuration><excludes/></configuration></plugin></plugins></build>
</project>`;
const CFG = '[metadata]\nversion = 1.0\n[options]\ninstall_requires =\n  left\n[tool:pytest]\naddopts =\n  -q\n';

test.each([
  ['pom.xml', '<build>', '<!-- <skipTests>true</skipTests> -->\r\n<build>', [], 'nothing'],
  ['pom.xml', '5.1', '5.10', [], 'cosmetic'],
  ['pom.xml', '3.0', '3.1', [], 'cosmetic'],
  ['pom.xml', 'left', 'right', [], 'more'],
  ['pom.xml', '<excludes/>', '<excludes><exclude>A</exclude></excludes>', ['surefire'], 'nothing'],
  ['pom.xml', '<properties>', '<properties><skipTests ><![CDATA[true]]></skipTests>', ['surefire'], 'nothing'],
  ['pom.xml', '<properties>', '<properties><maven.test.skip>true</maven.test.skip>', ['surefire'], 'nothing'],
  ['setup.cfg', '1.0', '1.1', [], 'cosmetic'],
  ['setup.cfg', 'left', 'right', [], 'more'],
  ['setup.cfg', '  -q', '  # quietly\n  -q', [], 'nothing'],
  ['setup.cfg', '  -q', '  -q\n  [other]\n  -k nothing', ['[tool:pytest]'], 'nothing'],
  ['setup.cfg', '[options]', '[options.entry_points]\npytest11 = a\n[options]', ['[options.entry_points]'], 'nothing'],
])('in %s, from %j to %j', async (file, from, to, protectedKeys, rest) => {
  const text = file === 'pom.xml' ? POM : CFG;
  expect(await compareManifest(file, async () => [text, text.replace(from, to)])).toMatchObject({
    protectedKeys,
    rest,
  });
});
