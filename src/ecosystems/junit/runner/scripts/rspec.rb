# Reports each example of RSpec. It listens on the reporter itself, since a formatter gets a file that did not load only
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
    file = context[/while loading (.+?\.rb|\S+)/i, 1]
    ROWS[error] = WasredReport.row(file ? NOT_LOADED : 'RSpec', '', file, WasredReport.failure(error))
    super
  end

  RSpec::Core::Reporter.prepend(self)
  write_at_exit('wasred-rspec.xml')
end
