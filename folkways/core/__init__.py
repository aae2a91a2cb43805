"""What every layer shares: errors, stored records, hashes, text helpers and file readers."""
