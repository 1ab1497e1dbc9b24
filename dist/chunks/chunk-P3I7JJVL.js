/* eslint-disable */
// @ts-nocheck
/* eslint max-lines: [2, 1] */
import{createRequire as __wasredRequire}from'node:module';const require=__wasredRequire(import.meta.url);
import{a as L,b as se,c as oe,d as ie,e as M,f as ae}from"./chunk-ZEPCDQGH.js";import{a as j,b as ne}from"./chunk-4LJ7QPY5.js";import"./chunk-CNCYUH6E.js";import{a as R,e as A}from"./chunk-RGGNYQYY.js";import{a as re}from"./chunk-WUUKASKD.js";import{a as ee,b as te}from"./chunk-IONKEDB3.js";import"./chunk-VSO6K5KT.js";import"./chunk-RDOTP5U7.js";import"./chunk-JE6XYVQU.js";import"./chunk-AFHAYDGJ.js";import{f as O}from"./chunk-NZ3X567F.js";import{b as K}from"./chunk-MD5OKPEX.js";import"./chunk-LPFBWUZS.js";import"./chunk-QNMYOGNI.js";import"./chunk-73TP56XI.js";import{D as $e,t as Y}from"./chunk-D66FCXQL.js";import"./chunk-IX2P6BZG.js";import{h as y}from"./chunk-4JWIXRAO.js";import{F as b,G as I,K as X,e as q,g as J,j as Z,va as Q}from"./chunk-USMSD4JL.js";import"./chunk-4F6DZVXQ.js";import{d as Fe}from"./chunk-Y7A6K6N4.js";import ft from"node:fs";import pt from"node:path";import S from"node:fs";import E from"node:path";var ke=new RegExp("^\\p{L}\\p{Ll}*","u"),le=/^(@|#?\[)/;function ue(e,r,n){let t=e.split(`
`).map(u=>u.trim()),o=u=>{let m=new RegExp(`(?<!\\w)${u.replace(/[^\w\s]/g,"\\$&")}(?!\\w)`),h=t.findIndex(k=>m.test(k)),p=t[h]??"";return h<0?[]:[{at:h,name:u,lead:p.slice(0,p.search(m)),above:t[h-1]??""}]},[i]=o(n);if(!i)return;let s=[...new Set(r)].flatMap(o).filter(({lead:u})=>u===i.lead),a=u=>s.every(m=>u(m)===u(i))?u(i):"",l=le.test(i.above)?a(u=>u.above):"",c=l!==""||le.test(i.lead)||/['"`]$/.test(i.lead),d=c?"":a(({name:u})=>ke.exec(u)?.[0]??"");if(!c&&d==="")return;let f=(u,m)=>m>i.at&&u.startsWith(i.lead+d)&&(l===""||t[m-1]===l)&&!r.some(h=>u.startsWith(i.lead+h));return t.find(f)}var P=Fe($e(),1);import g from"node:fs";import x from"node:path";function F(e){return g.existsSync(e)?g.realpathSync(e):x.join(F(x.dirname(e)),x.basename(e))}function*_(e,r=Number.POSITIVE_INFINITY,n=""){for(let t of g.readdirSync(x.join(e,n),{withFileTypes:!0}))t.isDirectory()?r>1&&t.name!==".git"&&t.name!=="node_modules"&&(yield*_(e,r-1,`${n}${t.name}/`)):yield n+t.name}function Ie(e){try{if(g.lstatSync(e).isFile())for(let r of ie(L(e)))break;return!1}catch(r){return r instanceof oe}}function de(e,r){let n=r.report.flatMap(o=>{let{base:i,glob:s}=P.default.scan(o,{unescape:!0}),a=x.resolve(e,r.dir,i),l=x.basename(a).replace(/[^\w.-]/g,"\\$&");return s?[{folder:F(a),glob:s}]:[{folder:F(x.dirname(a)),glob:l},{folder:F(a),glob:"**/*.xml"}]}).filter(({folder:o})=>Q(o,e)),t=()=>{let o=n.flatMap(({folder:s,glob:a})=>{if(F(s)!==s||!g.existsSync(s)||!g.statSync(s).isDirectory())return[];let l=(0,P.default)(a,{dot:!0});return[..._(s,a.includes("**")?void 0:a.split("/").length)].filter(d=>l(d)).map(d=>x.join(s,d))}),i=s=>g.existsSync(s)&&g.statSync(s).isDirectory();return[...new Set(o)].filter(s=>!i(s)&&!Ie(s)).sort()};for(let o of t())g.rmSync(o,{force:!0});return()=>t().filter(o=>g.lstatSync(o).isFile())}import T from"node:path";var Ae=["py","java","kt","scala","groovy"],N=/\.[cm]?[jt]sx?$/,U=/(^|\/)(target|build|out|dist|site-packages|\.[^/]+)\//;function ce(e,r){let n=q(_(e),o=>T.posix.basename(o)),t=o=>A(e,o);return o=>{let i=t(o).split("/"),s=a=>a.split("/").findIndex((l,c)=>l!==i[c]);return Z(a=>{let l=T.isAbsolute(a)?t(a):T.posix.normalize(a.replaceAll("\\","/")),c=n.get(T.posix.basename(l))??[],d=[...T.isAbsolute(a)?[]:[T.posix.join(r,l)],l].find(p=>c.includes(p));if(d)return d;let u=c.filter(p=>p.endsWith(`/${l}`)&&Y(p,r)).filter(p=>!U.test(p.slice(0,-l.length))),[m,h]=u.sort((p,k)=>s(k)-s(p));return m&&(!h||s(h)<s(m))?m:void 0})}}function H(e,r){let n=e.split(/[.$]/,40);for(let t=n.length;t>0;t--){let o=n.slice(0,t).join("/"),i=Ae.map(s=>r(`${o}.${s}`)).find(Boolean);if(i)return{file:i,titles:n.slice(t)}}}function fe(e,r){let{classname:n,name:t}=e,[o,...i]=ae(e),s=r(o);if(s)return{file:s,titles:i.flatMap(d=>N.test(s)?d.split(" > "):d)};let a=e.file?r(e.file):void 0,l=!a||/\.(py|java|kt|scala|groovy)$/.test(a)?H(o,r):void 0;if(l)return{file:l.file,titles:[...l.titles,...i]};let c=o!==""&&!t.includes(o)&&(o!=="test"||n!==o);return a?{file:a,titles:c?[o,...i]:i}:{file:o||e.file||"junit",titles:i}}var Le=/\bcrash|segmentation fault|core dumped|\bSIG(SEGV|ABRT|BUS|ILL|KILL)\b|bail(ing)? out/i,Me=/(?:^test[_-].*|(?:Tests?|Spec|[._-](?:test|spec)))\.\w+$/,Ne=/^.*?(?=(^|\/)(src\/)?(tests?|specs?)\/)/;function pe(e){return Me.exec(E.posix.basename(e))?.[0].replace(/^(test[_-]).*\./,"$1.")}var me=e=>Ne.exec(e)?.[0]??"";function Ce({workspace:e,suite:r},n){let t=new Set(n.map(({file:s})=>s)),o=new Set([...t].filter(s=>S.existsSync(E.join(e,s))).flatMap(s=>pe(s)??[])),i=s=>{let a=E.join(e,s),l=S.lstatSync(a).isFile()?S.readFileSync(a,"utf8"):"";return l.trim()!==""&&!/^\s*(public\s+)?(abstract class|interface|trait)\b/m.test(l)};return[..._(E.join(e,r.dir))].filter(s=>o.has(pe(s)??"")&&!U.test(s)&&!re.test(s.replaceAll("__tests__","tests"))).map(s=>E.posix.join(r.dir,s)).filter(s=>!t.has(s)&&i(s))}var he=({titles:e})=>e.at(-1)?.replace(/(?<=\w)[([].*$| with data set .*/s,"")??"";function ve({workspace:e},r,n){let t=r.findLast(a=>n?.name.endsWith(a.titles.at(-1)??"\0")),o=t&&E.join(e,t.file);if(!o||!S.lstatSync(o,{throwIfNoEntry:!1})?.isFile())return;let i=r.filter(({file:a})=>a===t.file).map(he),s=ue(S.readFileSync(o,"utf8"),i,he(t));return s&&`${b(s,80)} in ${t.file}`}function We(e){let r=[...M(e)].filter(({element:a})=>a==="testcase"),[n=""]=L(e),t=/<testsuites?\s[^>]*\btests="\d+"[^>]*>/.exec(n)?.[0]??"",o=a=>Number(new RegExp(`\\s${a}="(\\d+)"`).exec(t)?.[1]??0),i=r.filter(({status:a})=>a!=="skipped"),s=Math.min(o("tests")-r.length,o("tests")-o("skipped")-o("disabled")-i.length);return{last:i.at(-1),unlisted:s}}function ge(e,r,n){let t=n.toSorted((f,u)=>S.statSync(u).mtimeMs-S.statSync(f).mtimeMs)[0];if(!t)return;let{last:o,unlisted:i}=We(t),s=o?.status==="failed";if(s&&Le.test(`${o.complaint?.type} ${o.complaint?.message}`))return`The command crashed in ${o.name}, the last test that it reports.`;if(s&&i>0)return`The command stopped at the failure of ${o.name}, and its report counts ${I(i,"test")} more.`;let a=ve(e,r,o);if(a)return`The command stopped after ${o?.name}, and does not report the next test: ${a}.`;let l=new Set(r.map(({file:f})=>me(f))),c=f=>r.every(u=>u.file<f),d=Ce(e,r).find(f=>s||c(f)||!l.has(me(f)));return d&&`The command stopped at a failure, and reports no test of ${d}. Make it go on after a failure.`}var De=/^at (?:[^\s/]*\/+)?((?:[\w$]+\.)*)[\w$]+\.[^(.]+\((\w+\.\w+):(\d+)\)/,je=/^File "(.+?)", line (\d+)|^(\S+\.py):(\d+):/,Pe=/(?:^|[\s(])(?:file:\/\/)?((?:[A-Z]:)?[^\s():]+\.\w+)(?::line |:\[?|\()(\d+)/,Ue=/^(?:[\w$]+\.)*([\w$]*(?:Error|Exception|Failure|Exit|Failed|Warning))(?::\s+([\s\S]*))?$/,He=/^(TestTimedOutException|ThreadTimeoutException)$|^Failed Timeout |^TimeoutException .*timed out after|execution timed out after|Test timed out in \d+|Exceeded timeout of \d+/,Be=50;function Re(e,r){let n=[];for(let t of e.split(`
`).map(o=>o.trim().slice(0,500))){let[o,i]=[De.exec(t),je.exec(t)],[s,a]=o?[`${o[1]?.replaceAll(".","/")}${o[2]}`,o[3]]:(i??Pe.exec(t)??[]).slice(1).filter(Boolean),l=s&&r(s);l&&Number(a)>0&&n[i?"unshift":"push"]({file:l,line:Math.min(Number(a),2**31)})}return n.slice(0,Be)}function Ge({message:e,text:r}){let n=/^failed on (?:setup|teardown) with "([\s\S]*)"$/.exec(e)?.[1];if(e&&e!=="collection failure")return n??e;let t=[...r.matchAll(/^E {3}(\S.*)$/gm)].at(-1)?.[1],o=/^[\w\\]+::\w+.*\n([\s\S]*?)\n+\S+\.php:\d+$/m.exec(r)?.[1];return t??o??r.trim().split(/\n\s+at /)[0]??""}function B(e,r){if(!e)return R("thrown","");let n=Ge(e).trim(),[,t,o]=Ue.exec(n)??[],i=/^(?:[\w$]+(?:[.$\\]|::))*([A-Z]\w*)$/.exec(e.type.slice(0,300))?.[1],s=/^\S+\.py:\d+: ([A-Z]\w+)$/.exec(e.text.trimEnd().split(`
`).at(-1)??"")?.[1],a=i??t??s??(n.startsWith("assert ")?"AssertionError":null),l=b(t===a?o??"":n,y.messageChars),c=[a??"",`${a} ${l}`].some(u=>He.test(u)),[,d,f]=/expected: ?<(.*?)> but was: ?<(.*)>/.exec(l)??/^expected: (.*)\n +got: (.*)/.exec(l)??[];return{kind:c?"hang":"thrown",type:a??(e.isError?"Error":null),message:l,frames:Re(e.text||e.message,r),...d!==void 0&&{expected:d,actual:f}}}var Ve=/^\[ERROR\] \S+\.(java|kt|scala|groovy):\[\d+,\d+\] |^\S+\.(java|swift|c|cc|cpp|h|hpp):\d+(:\d+)?: (fatal )?error: |^e: \S+\.kt\b|^\[error\] \S+\.scala:\d+|: error (CS|FS|TS)\d+: |^PHP (Fatal|Parse) error: |^error\[E\d+\]: |^\S+\.go:\d+:\d+: /;function xe(e,r){let n=e.split(/\r?\n/).map(i=>i.slice(0,1e3)),t=n.findIndex(i=>Ve.test(i));if(t>=0){let i=n.slice(t+1,t+4).filter(a=>/^(\[ERROR\])?\s+(symbol|location):/.test(a)),s=[n[t],...i].join(`
`).replace(/^\[ERROR\] /gm,"");return{kind:"thrown",type:"CompileError",message:s,frames:Re(s,r)}}let o=n.findIndex(i=>i.startsWith("ImportError while loading conftest"));if(!(o<0))return B({type:"",message:"",text:n.slice(o,o+200).join(`
`)},r)}var ze=/^(Test|Example|Fuzz)\w*(\/\S*)?$/,qe=/^[\w$]+\(\)$/,Je=100,Ze=R("exit","The run ended inside a test that the report does not name.");function Xe(e,r){let{classname:n,name:t,complaint:o,status:i}=e,s=[n,t].filter(Boolean).join("."),a=d=>r(d)??H(d,r)?.file??null;if(/^collection (failure|skipped)$/.test(o?.message??""))return{kind:"load",path:a(s)};if(/\.(_FailedTest|ModuleImportFailure)$/.test(n))return{kind:"load",path:a(t)};if(/^\s*(● )?Test suite failed to run/.test(o?.text??"")||n==="Test suite failed to run")return{kind:"load",path:r(e.file)??r(t)??null};let l=N.test(t)&&(n===t||n==="test")&&r(t);return l?{kind:"load",path:l}:s==="pytest.internal"?{kind:"exit",path:null}:i!=="failed"?void 0:t==="TestMain"&&/\[(build|setup) failed\]/.test(o?.text??"")?{kind:"load",path:null}:/^(|initializationError|classMethod|executionError)$/.test(t)||t===n&&!r(t)&&a(t)?{kind:"hook",path:a(n)}:void 0}function Ye({classname:e,name:r},{file:n}){return n.endsWith(".py")?!0:e!==""&&e!=="test"&&e!==r&&!N.test(n)&&(ze.test(r)||qe.test(r))}var ye=({complaint:e})=>e?.message.startsWith("failed on teardown")??!1;function Ke({complaint:e,name:r}){return e&&r.includes(`
`)?{...e,text:e.text.replace(`::${r}`,"::test")}:e}var we=({file:e,titles:r})=>[e,...r].join("\0");function Qe(e,r,n){if(r.status==="skipped")return e;if(e.status==="skipped"||e.status==="passed"&&ye(n))return r;let t=e.status===r.status?e.status:"flaky",o=e.failure??r.failure;return{...e,status:t,...o&&{failure:o}}}var C=class{#e=[];#t=[];#r=[];#s=new Map;#n=0;addReport(r,n){this.#n+=1;for(let t of r){let i=t.status==="failed"||t.status==="flaky"?B(Ke(t),n):void 0,s=Xe(t,n);t.unnamed?this.#i(t.classname,t.unnamed,s?.path??null):s&&i?this.#t.push({...s,failure:i}):!t.name&&!t.classname&&this.#t.push({kind:"exit",path:null,failure:Ze}),!(s||!t.name)&&this.#o(t,{...fe(t,n),status:t.status,...i&&{failure:i}})}}#o(r,n){if(ye(r)||Ye(r,n)){let{at:t=-1,report:o}=this.#s.get(we(n))??{},i=this.#e[t];if(i&&(o===this.#n||i.status==="skipped"||n.status==="skipped")){this.#e[t]=Qe(i,n,r);return}}this.#s.set(we(n),{at:this.#e.push(n)-1,report:this.#n})}#i(r,n,t){let o=r?`The totals of the suite ${r}`:"The report's totals",i=R("thrown",`${o} count ${I(n,"failure")} that no test case shows.`);for(let s=Math.min(n,Je-this.#r.length);s>0;s--)this.#r.push({kind:"hook",path:t,failure:i})}get size(){return this.#e.length+this.#t.length+this.#r.length}report(){let[r]=this.#t,n=this.#e.length===0&&r?.kind==="load"&&r.path!==null,t=[...this.#t,...n?[{...r,path:null}]:[]],o=new Map(t.map(({path:i})=>[i,1]));for(let i of this.#r){let s=J(o,i.path);t.push(s===1?i:{...i,path:`${i.path??"unnamed failure"} #${s}`})}return{cases:this.#e,faults:t}}};import Te from"node:fs";import $ from"node:path";var Se=`# Runs the Minitest files that it is given, or else all under test/, and reports each test.
module WasredReport
  # System tests need a browser, and Rails leaves them out too.
  FILES = Dir['test/**/{*_test,test_*}.rb'].grep_v(%r{^test/(system|dummy|fixtures)/|/test_helper\\.rb$})
          .sort.map { |file| File.expand_path(file) }

  class << self
    attr_accessor :reporter, :failed_to_load

    # A test that a class takes from a helper belongs to the file of that class.
    def file_of(result)
      defined_in = File.expand_path(result.source_location.first)
      FILES.include?(defined_in) ? defined_in : Object.const_source_location(result.klass)&.first || defined_in
    rescue NameError
      defined_in
    end

    def outcome_of(result)
      error = result.failures.find { |each| !each.is_a?(Minitest::Skip) }
      return failure(error.is_a?(Minitest::UnexpectedError) ? error.error : error) if error

      result.skipped? ? '<skipped/>' : ''
    end
  end

  # A test of a plugin may make a reporter of its own, so only the first one counts.
  def start
    unless WasredReport.reporter
      WasredReport.reporter = self
      @waiting = Hash.new { |all, name| all[name] = [] }
      ROWS.delete(:start)
      Minitest::Runnable.runnables.each do |owner|
        owner.runnable_methods.each do |name|
          @waiting[[owner.name, name]] << [owner, name]
          ROWS[[owner, name]] = UNFINISHED
        end
      end
    end
    super
  end

  def record(result)
    if equal?(WasredReport.reporter)
      # The number of an \`it\` changes when another is put before it.
      name = result.name.sub(/\\Atest_\\d{4}_/, '')
      key = @waiting[[result.klass, result.name]].shift || result
      ROWS[key] = WasredReport.row(result.klass, name, WasredReport.file_of(result), WasredReport.outcome_of(result))
    end
    super
  end

  # The report tells of every test that did not run, and a gate on coverage must not fail a run of one file.
  write_at_exit('wasred-minitest.xml') { exit !failed_to_load }
  ROWS[:start] = UNFINISHED

  chosen = ARGV.empty? ? FILES : ARGV.map { |file| File.expand_path(file) }
  ARGV.replace(%w[--seed 1])
  chosen.each do |file|
    require file
  rescue Exception => e
    self.failed_to_load = true
    ROWS[file] = row(NOT_LOADED, '', file, failure(e))
  end
  require 'minitest/autorun'
  Minitest::CompositeReporter.prepend(self)
end
`;var G=`# The rows of a JUnit report, for the scripts of RSpec and Minitest. So a project needs no formatter gem.
module WasredReport
  PID = Process.pid
  ROWS = {}
  # A row without a name says that the process ended inside a test.
  UNFINISHED = '<testcase/>'
  NOT_LOADED = 'Test suite failed to run'

  class << self
    def attribute(text)
      text.to_s.encode('UTF-8', invalid: :replace, undef: :replace).scrub
          .gsub(/\\e\\[[\\d;]*m|[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f]/, '').encode(xml: :attr).gsub("\\n", '&#10;')
    end

    def failure(error)
      stack = attribute((error.backtrace || []).first(100).join("\\n"))[1..-2].gsub('&#10;', "\\n")
      "<failure type=#{attribute(error.class.name)} message=#{attribute(error.message)}>#{stack}</failure>"
    end

    def row(owner, name, file, inner)
      "<testcase classname=#{attribute(owner)} name=#{attribute(name)} file=#{attribute(file)}>#{inner}</testcase>"
    end

    # The block runs once the report is written. A process that a test forks writes none.
    def write_at_exit(name)
      path = File.expand_path(name)
      at_exit do
        next unless Process.pid == PID

        File.write(path, "<testsuite>#{ROWS.values.join("\\n")}</testsuite>")
        yield if block_given?
      end
    end
  end
end
`;var be=`# Reports each example of RSpec. It listens on the reporter itself, since a formatter gets a file that did not load only
# as text.
require 'rspec/core'

module WasredReport
  # A shared example belongs to the file that includes it.
  def self.finish(example, inner)
    file = example.metadata[:rerun_file_path]
    ROWS[example] = row(file, example.full_description, file, inner)
  end

  def example_started(example)
    ROWS[example] = UNFINISHED
    super
  end

  def example_passed(example)
    WasredReport.finish(example, '')
    super
  end

  def example_pending(example)
    WasredReport.finish(example, '<skipped/>')
    super
  end

  def example_failed(example)
    WasredReport.finish(example, WasredReport.failure(example.execution_result.exception))
    super
  end

  def notify_non_example_exception(error, context)
    file = context[/while loading (.+?\\.rb|\\S+)/i, 1]
    ROWS[error] = WasredReport.row(file ? NOT_LOADED : 'RSpec', '', file, WasredReport.failure(error))
    super
  end

  RSpec::Core::Reporter.prepend(self)
  write_at_exit('wasred-rspec.xml')
end
`;var _e=`// An init script that turns off what hides outcomes. It waits for the build's own settings, so that it overrides them.
gradle.taskGraph.whenReady { graph ->
  graph.allTasks.findAll { it instanceof Test }.each { task ->
    task.failFast = false
    task.ignoreFailures = true
    task.filter.failOnNoMatchingTests = false
  }
}
`;var st={rspec_reporter:["wasred_reporter.rb",G+be],minitest_runner:["wasred_runner.rb",G+Se],gradle_settings:["wasred.gradle",_e]};function ot(e,{file:r,titles:n},{suite:t,workspace:o}){if(e==="names")return n.at(-1)?.replace(/\W/gu,".")||void 0;if(e==="classes"){let s=$.posix.basename(r).replace(/\.(java|kt|scala|groovy|php|cs|swift)$/,"");return/(?:^|[.\\])([A-Z]\w*)$/.exec(s)?.[1]}let i=$.posix.relative(t.dir,r);return/^\w[\w./-]*$/.test(i)&&Te.existsSync($.join(o,r))?i:void 0}function v(e,r){let n=[];for(let t of e.suite.targets){let[o,i="",s]=j.exec(t)??[];if(!o)continue;let a=[...new Set(r.map(l=>ot(i,l,e)))];if(!a.every(l=>l!==void 0))return;n.push(...(s?[a.join(s)]:a).map(l=>t.replace(o,()=>l)))}return n.length>0&&ee(n)?n:void 0}function Ee({suite:e,scratch:r}){let n=(t,o)=>{let[i="",s=""]=st[o]??[];return Te.writeFileSync($.join(r,i),s),$.join(r,i)};return e.targets.filter(t=>!j.test(t)).map(t=>t.replace(ne,n))}var it=/^\[ERROR\] (\[Help \d+\]) \S+\/(?:\w*Resolution|UnresolvableModel|NoPluginFoundForPrefix|PluginManager)Exception$/m,at=/^\* What went wrong:\n((?:.+\n?)+)/gm,lt=/^(?: *> )?(?:Could not resolve all \w+ for configuration .*(?:\n.*)?|Plugin \[id: .*\] was not found)/m,ut=/(?:^|: )(Could not find .*) \(Bundler::GemNotFound\)$/m;function dt(e){let r=e.slice(Math.max(0,e.lastIndexOf("[INFO] BUILD FAILURE"))),n=it.exec(r)?.[1];return(n&&r.split(`
`).find(o=>o.endsWith(`-> ${n}`)))?.replace(/^\[ERROR\]|-> \[Help \d+\]$/g,"")}function ct(e){return[...e.matchAll(at)].map(([,n=""])=>lt.exec(n)?.[0]).find(Boolean)?.replace(/^ *> /gm,"")}function Oe(e,r){let n=e.replaceAll(`\r
`,`
`),t=dt(n)??ct(n)??(r?void 0:ut.exec(n)?.[1]);return t&&b(t.replace(/\s+/g," ").trim().replace(/\.$/,""),600)}var mt=[126,127,9009],ht=[134,137,139],gt="Install it before wasred runs or in the suite's `setup`, or let the build reach its repository, which a sandbox does with `network: true`.";function Rt({exit:e,output:r}){return e.kind==="not_started"?e.cause:e.kind==="exited"&&mt.includes(e.code)?X(r)||"not found":void 0}function xt(e,r,{cases:n,faults:t},o){let{exit:i}=r,s=(d,f)=>({kind:d,path:null,failure:R(d,f)});if(/The forked VM terminated without properly saying goodbye/.test(r.output))return s("exit","The JVM ended before its tests were done.");if(O(r))return;if(te(r))return s("hang","The command ran out of time.");if(i.kind!=="exited"||ht.includes(i.code))return s("exit","The command was stopped before its end.");let a=t.length>0||n.some(({status:d})=>d==="failed"||d==="flaky"),l=e.targets.some(d=>d.includes("{gradle_settings}"));if(a&&!l)return;let c=xe(r.output,o);return c?{kind:"load",path:null,failure:c}:n.length>0?s("exit",`The command ended with status ${i.code}, which no test in its reports accounts for.`):void 0}async function Nr(e){let{selection:r,mayRunWhole:n=!0}=e;if(r.scope==="tests"&&!n)return wt(e,r.tests);let t=r.scope==="tests"&&v(e,r.tests);if(t){let o=await V(e,t),{cases:i,faults:s}="problem"in o?{cases:[],faults:[]}:o;if(s.some(({kind:l})=>l==="load"||l==="hang")||r.tests.every(l=>i.some(c=>K(l,c))))return o}return V(e,[])}async function wt(e,r){let n=r.filter(i=>v(e,[i])),t=v(e,n);return t?V(e,t):{problem:"The suite's placeholders cannot name the tests that are to run. Give the `command` a placeholder for files or classes, or set `whole_suite: true`.",bySetup:!0}}async function V(e,r){let{suite:n,workspace:t,start:o}=e,i=de(t,n),s=await o({command:n.command,args:[...Ee(e),...r],dir:n.dir,reports:i}),a=i(),l=a.length===0&&Rt(s);if(l)return{problem:`The suite's \`command\` could not be started: ${l}. Install it, or correct the command.`,bySetup:!0};let c={problem:`The reports hold more than ${y.reportBytes/2**20} MB or ${y.reportCases.toLocaleString("en")} test cases. Split the suite.`};if(a.reduce((w,W)=>w+ft.statSync(W).size,0)>y.reportBytes)return c;let d=ce(t,n.dir),f=new C;for(let w of a){let W=d(w);try{f.addReport(M(w),W)}catch(D){if(!(D instanceof se))throw D;if(s.exit.kind!=="exited")continue;return{problem:`The report ${A(t,w)} ${D.message}.`}}if(f.size>y.reportCases)return c}let u=f.report(),h=s.exit.kind==="exited"&&!O(s)&&Oe(s.output,u.cases.length>0);if(h)return{problem:`A dependency could not be had: ${h}. ${gt}`,bySetup:!0};let p=xt(n,s,u,d(pt.join(t,n.dir)));if(p)return{...u,faults:[...u.faults,p]};let z=r.length===0&&!O(s)&&u.faults.every(({kind:w})=>w==="hook")&&ge(e,u.cases,a);return z?{...u,faults:[...u.faults,{kind:"exit",path:null,failure:R("exit",z)}]}:a.length>0&&(f.size>0||O(s))?u:{problem:`The command wrote no JUnit report with tests at ${n.report.join(", ")}. Check its output, and the suite's \`report\`.`}}export{Nr as runCommand};
