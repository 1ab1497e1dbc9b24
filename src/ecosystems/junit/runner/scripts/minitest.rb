# Runs the Minitest files that it is given, or else all under test/, and reports each test.
module WasredReport
  # System tests need a browser, and Rails leaves them out too.
  FILES = Dir['test/**/{*_test,test_*}.rb'].grep_v(%r{^test/(system|dummy|fixtures)/|/test_helper\.rb$})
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
      # The number of an `it` changes when another is put before it.
      name = result.name.sub(/\Atest_\d{4}_/, '')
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
