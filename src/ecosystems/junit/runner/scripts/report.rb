# The rows of a JUnit report, for the scripts of RSpec and Minitest. So a project needs no formatter gem.
module WasredReport
  PID = Process.pid
  ROWS = {}
  # A row without a name says that the process ended inside a test.
  UNFINISHED = '<testcase/>'
  NOT_LOADED = 'Test suite failed to run'

  class << self
    def attribute(text)
      text.to_s.encode('UTF-8', invalid: :replace, undef: :replace).scrub
          .gsub(/\e\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f]/, '').encode(xml: :attr).gsub("\n", '&#10;')
    end

    def failure(error)
      stack = attribute((error.backtrace || []).first(100).join("\n"))[1..-2].gsub('&#10;', "\n")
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

        File.write(path, "<testsuite>#{ROWS.values.join("\n")}</testsuite>")
        yield if block_given?
      end
    end
  end
end
